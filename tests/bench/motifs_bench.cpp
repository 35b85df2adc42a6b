#include "engine/core/cube_colour.h"
#include "engine/motifs/segmentation.h"
#include "engine/synthetic/silk.h"

#include <benchmark/benchmark.h>

namespace pickglass::bench {
namespace {

Cube silkOf(std::int64_t side) {
    return weaveSilk(synthetic::SilkRecipe{
                         .isStained = true, .size = {static_cast<int>(side), static_cast<int>(side)}, .bands = 204})
        .cube;
}

void segmentCube(benchmark::State& state, motifs::Method method) {
    const Cube cube = silkOf(state.range(0));
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(segment(cube, motifs::Request{{.method = method}}));
    }
}

void changeSensitivity(benchmark::State& state) {
    const Cube cube = silkOf(512);
    const motifs::Segmentation first = segment(cube, motifs::Request());
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(segment(cube, motifs::Request{{.sensitivity = 60}}, {}, first.workings));
    }
}

void showBand(benchmark::State& state) {
    Cube cube = silkOf(512);
    cube.quarterTurns = 1;
    int band = 0;
    for ([[maybe_unused]] auto pass : state) {
        benchmark::DoNotOptimize(cube.upright(stretched(cube.planes[band++ % cube.bandCount()])));
    }
}

} // namespace

BENCHMARK_CAPTURE(segmentCube, auto, motifs::Method::Automatic) -> ArgName("side") -> Arg(512) -> Arg(1620)
    -> UseRealTime() -> Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(segmentCube, eomobs, motifs::Method::Eomobs)
    ->ArgName("side")
    ->Arg(512)
    ->Arg(1620)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(changeSensitivity)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(showBand)->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
