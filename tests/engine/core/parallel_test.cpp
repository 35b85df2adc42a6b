#include "engine/core/parallel.h"
#include "tests/support/helpers.h"

#include <QThread>

#include <atomic>
#include <set>

namespace pickglass::test {

TEST(ParallelFor, VisitsEachIndexOnceEvenWhenNested) {
    std::vector<std::atomic<int>> visits(size_t{40} * 30);
    parallelFor(40, {}, [&](int outer) { parallelFor(30, {}, [&](int inner) { ++visits[outer * 30 + inner]; }); });
    EXPECT_TRUE(std::ranges::all_of(visits, [](const auto& count) { return count == 1; }));
}

TEST(ParallelFor, ReportsItsWholeShare) {
    std::atomic<double> done = 0;
    parallelFor(7, Progress({}, [&](double step) { done += step; }).part(0.5), [](int) {});
    EXPECT_NEAR(done, 0.5, 1e-12);
}

TEST(ParallelFor, PassesOnAnErrorWithItsMessage) {
    const auto failAtFive = [](int index) {
        if (index == 5) {
            throw Error("five");
        }
    };
    EXPECT_EQ(errorOf([&] { parallelFor(100, {}, failAtFive); }), "five");
}

TEST(ParallelFor, StopsWhenCancelled) {
    std::stop_source stop;
    std::atomic<int> calls = 0;
    const auto cancel = [&](int) {
        ++calls;
        stop.request_stop();
    };
    EXPECT_THROW(parallelFor(10'000, Progress(stop.get_token()), cancel), Cancelled);
    EXPECT_LE(calls, QThread::idealThreadCount());
}

TEST(ParallelFor, KeepsToALimitOfOneThread) {
    limitThreads(1);
    std::set<QThread*> threads;
    parallelFor(50, {}, [&](int) { threads.insert(QThread::currentThread()); });
    limitThreads(QThread::idealThreadCount());
    EXPECT_THAT(threads, testing::ElementsAre(QThread::currentThread()));
}

} // namespace pickglass::test
