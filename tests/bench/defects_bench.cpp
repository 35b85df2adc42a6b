#include "engine/core/picture.h"
#include "engine/defects/inspection.h"
#include "engine/defects/published/divergence.h"
#include "tests/bench/bench_cloth.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <future>

namespace pickglass::bench {
namespace {

using defects::Method;

void inspect(benchmark::State& state, Method method) {
    const cv::Mat& picture = clothOf(state.range()).picture;
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(defects::inspect(picture, {}, {.method = method}));
    }
    state.counters["pixels"] = {static_cast<double>(picture.total()), benchmark::Counter::kIsIterationInvariantRate};
}

void kilopixels(benchmark::internal::Benchmark* sizes) {
    sizes->ArgName("kilopixels")
        ->Arg(65)
        ->Arg(1500)
        ->Arg(6000)
        ->Arg(24'000)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
}

void blockDistances(benchmark::State& state) {
    const cv::Mat1b grey = toGrey(clothOf(1500).picture);
    std::vector<cv::Point> corners(196);
    std::ranges::generate(corners, [next = 0]() mutable {
        const int index = next++;
        return cv::Point(index % 14 * 26, index / 14 * 24);
    });
    const defects::BlockComparer comparer({26, 24});
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(comparer.distances(grey, corners));
    }
    state.counters["pairs"] = {196.0 * 195 / 2, benchmark::Counter::kIsIterationInvariantRate};
}

/// Cancels at moments all through an inspection of 50 megapixels, and reports the longest wait.
void cancelDelay(benchmark::State& state, Method method) {
    using Clock = std::chrono::steady_clock;
    const cv::Mat& picture = clothOf(50'000).picture;
    std::chrono::duration<double, std::milli> longest{};
    for ([[maybe_unused]] auto pass : state) {
        for (std::chrono::milliseconds moment(50);; moment = moment * 5 / 4 + std::chrono::milliseconds(130)) {
            std::stop_source stop;
            const auto work = std::async(std::launch::async, [&] {
                defects::inspect(picture, {}, {.method = method}, Progress(stop.get_token()));
            });
            if (work.wait_for(moment) == std::future_status::ready) {
                break;
            }
            const Clock::time_point asked = Clock::now();
            stop.request_stop();
            work.wait();
            longest = std::max<decltype(longest)>(longest, Clock::now() - asked);
        }
    }
    state.counters["longest_ms"] = longest.count();
}

} // namespace

BENCHMARK_CAPTURE(inspect, auto, Method::Automatic) -> Apply(kilopixels);
BENCHMARK_CAPTURE(inspect, glcm_jsd, Method::GlcmJsd)->Apply(kilopixels);
BENCHMARK(blockDistances)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cancelDelay, auto, Method::Automatic) -> Iterations(1) -> Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(cancelDelay, glcm_jsd, Method::GlcmJsd)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace pickglass::bench
