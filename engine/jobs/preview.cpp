#include "engine/jobs/preview.h"

#include "engine/jobs/job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace pickglass {

void Preview::cancel() {
    stop_.request_stop();
    isBusy_ = false;
}

void Preview::startErased(std::function<Delivery(const Progress&)> work) {
    cancel();
    stop_ = {};
    isBusy_ = true;
    const std::stop_token stop = stop_.get_token();
    auto* watcher = new QFutureWatcher<Delivery>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, stop] {
        watcher->deleteLater();
        if (stop.stop_requested()) {
            return;
        }
        isBusy_ = false;
        try {
            watcher->result()();
        } catch (const std::exception& failure) {
            emit failed(describe(failure));
        }
    });
    watcher->setFuture(QtConcurrent::run(&starterPool(), [work = std::move(work), stop]() -> Delivery {
        try {
            const Progress progress(stop);
            progress.throwIfCancelled();
            return work(progress);
        } catch (const std::exception&) { // One that left QtConcurrent::run would lose its message.
            return [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
    }));
}

} // namespace pickglass
