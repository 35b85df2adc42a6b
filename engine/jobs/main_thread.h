#pragma once

#include "engine/core/progress.h"

#include <QCoreApplication>

#include <future>
#include <memory>

namespace pickglass {

/// From a task or a preview: has the main thread do something quick, such as a query of the project, and waits for
/// the result. Once cancelled, `work` is never started, so it may refer to whatever outlives the job or preview.
template <class Work>
auto onMainThread(const Progress& progress, Work work) {
    const auto call = std::make_shared<std::packaged_task<decltype(work())()>>([progress, work = std::move(work)] {
        progress.throwIfCancelled();
        return work();
    });
    auto result = call->get_future();
    QMetaObject::invokeMethod(QCoreApplication::instance(), [call] { (*call)(); });
    // The main thread may itself be waiting for this job to stop.
    while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        progress.throwIfCancelled();
    }
    return result.get();
}

} // namespace pickglass
