#include "engine/jobs/job.h"

#include "engine/core/parallel.h"
#include "engine/core/text.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace pickglass {

QThreadPool& starterPool() {
    static auto* const pool = [] {
        auto* threads = new QThreadPool(QCoreApplication::instance());
        threads->setMaxThreadCount(16);
        return threads;
    }();
    return *pool;
}

Job::Job(QString title, std::vector<Task> tasks, QObject* parent)
    : QObject(parent), title_(std::move(title)), tasks_(std::move(tasks)), commits_(tasks_.size()),
      future_(QtConcurrent::run(&starterPool(), [this] { run(); })) {}

Job::~Job() {
    cancel();
    future_.waitForFinished();
}

void Job::run() {
    try {
        const CountedThread counted;
        parallelFor(taskCount(), Progress(stop_.get_token()), [this](int index) {
            QMetaObject::invokeMethod(
                this, [this, index, commit = attempt(index)]() mutable { deliver(index, std::move(commit)); },
                Qt::QueuedConnection);
        });
    } catch (const Cancelled&) { // `finish` tells from the tasks that are missing.
    }
    QMetaObject::invokeMethod(this, &Job::finish, Qt::QueuedConnection);
}

Commit Job::attempt(int index) {
    std::atomic<double> reported = 0;
    const Progress progress(stop_.get_token(), [&](double step) {
        reported += step;
        fractionDone_ += step / taskCount();
    });
    Commit commit;
    try {
        commit = std::exchange(tasks_[index].work, {})(progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        commit = [failure = std::current_exception()]() -> QString { std::rethrow_exception(failure); };
    }
    fractionDone_ += (1 - reported) / taskCount();
    return commit;
}

void Job::deliver(int index, Commit commit) {
    commits_[index] = std::move(commit);
    commitReadyTasks();
}

void Job::commitReadyTasks() {
    if (nextToCommit_ < taskCount() && commits_[nextToCommit_]) {
        commit(nextToCommit_++);
        // One at a time, so that the tasks held up behind a slow one do not stall the event loop together.
        QMetaObject::invokeMethod(this, &Job::commitReadyTasks, Qt::QueuedConnection);
    }
}

void Job::commit(int index) {
    const QString& name = tasks_[index].name;
    try {
        const QString warning = std::exchange(commits_[index], {})();
        ++succeeded_;
        if (!warning.isEmpty()) {
            warnings_ << tr("%1: %2").arg(name, warning);
        }
    } catch (const std::exception& failure) {
        const QString cause = describe(failure);
        const bool namesItself = cause.startsWith(Text::tr("%1: %2").arg(name, QString()));
        failures_ << (namesItself ? cause : tr("%1: %2").arg(name, cause));
        emit taskFailed(index, failures_.last());
    }
    emit taskEnded();
}

void Job::finish() {
    while (nextToCommit_ < taskCount() && !commits_[nextToCommit_]) { // These were cancelled.
        ++nextToCommit_;
    }
    if (nextToCommit_ < taskCount()) {
        commit(nextToCommit_++);
        QMetaObject::invokeMethod(this, &Job::finish, Qt::QueuedConnection);
        return;
    }
    if (succeeded_ + failures_.size() < taskCount()) {
        state_ = State::Cancelled;
    } else {
        state_ = failures_.isEmpty() ? State::Done : State::Failed;
    }
    emit finished();
}

} // namespace pickglass
