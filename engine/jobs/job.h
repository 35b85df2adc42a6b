#pragma once

#include "engine/core/progress.h"

#include <QFuture>
#include <QObject>
#include <QStringList>

#include <atomic>
#include <functional>
#include <stop_token>
#include <vector>

namespace pickglass {

/// The quick last step of a task, such as storing its result. It runs on the job's own thread, in the order of the
/// tasks, and returns a warning for the user or nothing.
using Commit = std::function<QString()>;

inline QString nothingToCommit() {
    return {};
}

/// The work on one input. It runs on any thread, so it holds its inputs by value.
struct Task {
    QString name;
    std::function<Commit(const Progress&)> work;
};

/// A batch of tasks running in the background. A task that fails does not stop the others.
class Job : public QObject {
    Q_OBJECT

public:
    enum class State { Running, Done, Cancelled, Failed };

    /// Starts at once. Its signals come through the event loop, so there is time to connect to them.
    Job(QString title, std::vector<Task> tasks, QObject* parent = nullptr);
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] double fractionDone() const { return fractionDone_; }
    [[nodiscard]] int taskCount() const { return static_cast<int>(tasks_.size()); }
    [[nodiscard]] int succeededCount() const { return succeeded_; }
    [[nodiscard]] const QStringList& failures() const { return failures_; }
    [[nodiscard]] const QStringList& warnings() const { return warnings_; }

    /// Tasks that have already finished keep their results.
    void cancel() { stop_.request_stop(); }

signals:
    /// `message` starts with the task's name.
    void taskFailed(int index, const QString& message);
    void taskEnded();
    void finished();

private:
    void run();
    Commit attempt(int index);
    void deliver(int index, Commit commit);
    void commitReadyTasks();
    void commit(int index);
    void finish();

    QString title_;
    std::vector<Task> tasks_;
    std::vector<Commit> commits_;
    int nextToCommit_ = 0;
    int succeeded_ = 0;
    QStringList failures_;
    QStringList warnings_;
    State state_ = State::Running;
    std::atomic<double> fractionDone_ = 0;
    std::stop_source stop_;
    QFuture<void> future_;
};

/// Where jobs and previews have their first thread, so that none waits behind a long batch. Further threads come
/// from the bounded pool of `parallelFor`.
QThreadPool& starterPool();

} // namespace pickglass
