#include "engine/jobs/job.h"
#include "engine/jobs/preview.h"
#include "tests/support/helpers.h"

#include <QThread>

namespace pickglass::test {
namespace {

[[noreturn]] void workUntilCancelled(const Progress& progress) {
    for (;;) {
        progress.throwIfCancelled();
        QThread::msleep(1);
    }
}

bool finishes(const Job& job) {
    return eventually([&] { return job.state() != Job::State::Running; });
}

} // namespace

TEST(Job, CommitsInOrderOnItsOwnThreadAndOutlivesAFailure) {
    std::vector<int> committed;
    std::vector<Task> tasks(20);
    for (int index = 0; index < 20; ++index) {
        tasks[index] = {QString("task %1").arg(index), [&, index](const Progress&) -> Commit {
                            QThread::msleep(index % 3 == 0 ? 5 : 0);
                            if (index == 4) {
                                throw Error("bad file");
                            }
                            return [&, index] {
                                EXPECT_EQ(QThread::currentThread(), qApp->thread());
                                committed.push_back(index);
                                return QString();
                            };
                        }};
    }
    const Job job("test", std::move(tasks));
    ASSERT_TRUE(finishes(job));
    EXPECT_EQ(job.state(), Job::State::Failed);
    EXPECT_EQ(job.failures(), QStringList{"task 4: bad file"});
    EXPECT_EQ(committed.size(), 19U);
    EXPECT_TRUE(std::ranges::is_sorted(committed));
    EXPECT_NEAR(job.fractionDone(), 1, 1e-9);
}

TEST(Job, EndsAsCancelledAndKeepsWhatWasFinished) {
    Job job("test", {{"quick", [](const Progress&) -> Commit { return [] { return QString("careful"); }; }},
                     {"endless", [](const Progress& progress) -> Commit { workUntilCancelled(progress); }}});
    ASSERT_TRUE(eventually([&] { return job.succeededCount() == 1; }));
    job.cancel();
    ASSERT_TRUE(finishes(job));
    EXPECT_EQ(job.state(), Job::State::Cancelled);
    EXPECT_TRUE(job.failures().isEmpty());
    EXPECT_EQ(job.warnings(), QStringList{"quick: careful"});
}

TEST(Preview, ShowsOnlyTheLatestRequest) {
    Preview preview;
    std::vector<int> shown;
    const auto show = [&](int value) { shown.push_back(value); };
    preview.start([](const Progress& progress) -> int { workUntilCancelled(progress); }, show);
    preview.start([](const Progress&) { return 2; }, show);
    preview.start([](const Progress&) { return 3; }, show);
    ASSERT_TRUE(eventually([&] { return !preview.isBusy() && starterPool().activeThreadCount() == 0; }));
    QCoreApplication::processEvents();
    EXPECT_THAT(shown, testing::ElementsAre(3));
}

} // namespace pickglass::test
