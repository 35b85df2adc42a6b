#include "engine/core/parallel.h"

#include <opencv2/core/utility.hpp>

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace pickglass {
namespace {

struct Loop {
    std::atomic<int> next = 0;
    std::atomic_flag failed;
    std::exception_ptr failure;
    QSemaphore finishedHelpers;
};

/// Not the global pool: Qt converts and paints images there, and the window would wait behind every analysis.
QThreadPool& computingPool() {
    static auto* const pool = new QThreadPool(QCoreApplication::instance());
    return *pool;
}

} // namespace

void limitThreads(int count) {
    computingPool().setMaxThreadCount(count);
    cv::setNumThreads(0); // A second pool would double the count.
}

CountedThread::CountedThread() {
    computingPool().reserveThread();
}

CountedThread::~CountedThread() {
    computingPool().releaseThread();
}

IdleThread::IdleThread() {
    computingPool().releaseThread();
}

IdleThread::~IdleThread() {
    computingPool().reserveThread();
}

void parallelFor(int count, const Progress& progress, const std::function<void(int)>& body) {
    if (count == 1) {
        progress.throwIfCancelled();
        body(0);
        progress.advance(1);
        return;
    }
    // Shared, because a helper still touches the semaphore as it wakes this thread.
    const auto loop = std::make_shared<Loop>();
    const auto step = [&] {
        const int index = loop->next++;
        if (index >= count || loop->failed.test()) {
            return false;
        }
        try {
            progress.throwIfCancelled();
            body(index);
            progress.advance(1.0 / count);
        } catch (...) {
            if (!loop->failed.test_and_set()) {
                loop->failure = std::current_exception();
            }
        }
        return true;
    };
    const auto help = [&step, loop] {
        while (step()) {
        }
        loop->finishedHelpers.release();
    };

    QThreadPool& pool = computingPool();
    int helpers = 0;
    do { // Threads fall idle while the loop runs, so keep recruiting.
        while (loop->next + 1 < count && helpers + 1 < pool.maxThreadCount() && pool.tryStart(help)) {
            ++helpers;
        }
    } while (step());
    if (!loop->finishedHelpers.tryAcquire(helpers)) {
        const IdleThread idle;
        loop->finishedHelpers.acquire(helpers);
    }
    if (loop->failure) {
        std::rethrow_exception(loop->failure);
    }
}

void parallelRows(cv::Size size, const Progress& progress, const std::function<void(cv::Range)>& body) {
    constexpr int bandPixels = 1 << 17;
    const int rows = std::max(8, bandPixels / std::max(1, size.width));
    parallelFor((size.height + rows - 1) / rows, progress, [&](int band) {
        body({band * rows, std::min(size.height, (band + 1) * rows)});
    });
}

} // namespace pickglass
