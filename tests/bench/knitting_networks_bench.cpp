#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/renderer.h"
#include "engine/knitting/reading/reading.h"
#include "engine/knitting/reading/stitch_count.h"

#include <benchmark/benchmark.h>

namespace pickglass::bench {
namespace {

knitting::Chart generatedChartOf(const benchmark::State& state) {
    cv::RNG random(1);
    return knitting::randomChart({static_cast<int>(state.range(0)), static_cast<int>(state.range(0))}, random);
}

void previewFabric(benchmark::State& state) {
    const knitting::Chart chart = generatedChartOf(state);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(renderFabric(chart, knitting::previewPixelsPerStitch(chart.size())));
    }
}

void countSwatch(benchmark::State& state) {
    const cv::Mat swatch = renderFabric(generatedChartOf(state), 12);
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(knitting::countStitches(swatch));
    }
}

void readSwatch(benchmark::State& state) {
    const knitting::Chart chart = generatedChartOf(state);
    const cv::Mat swatch = renderFabric(chart, 8);
    knitting::Networks networks;
    chartOfSwatch(swatch, chart.size(), {}, networks); // Starts the helpers.
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(chartOfSwatch(swatch, chart.size(), {}, networks));
    }
}

} // namespace

BENCHMARK(previewFabric)->ArgName("side")->Arg(20)->Arg(200)->Arg(1000)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(countSwatch)->ArgName("side")->Arg(20)->Arg(200)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(readSwatch)->ArgName("side")->Arg(20)->Arg(200)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
