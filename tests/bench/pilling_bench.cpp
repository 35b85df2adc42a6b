#include "engine/core/picture.h"
#include "engine/pilling/grading.h"
#include "engine/synthetic/pills.h"

#include <benchmark/benchmark.h>

namespace pickglass {
namespace {

/// The argument is the pixels to a millimetre.
void gradeDisc(benchmark::State& state) {
    const Scale scale{static_cast<double>(state.range(0))};
    const cv::Mat disc = synthetic::pilledDisc(scale, {0.6F, 0.2F, 0.2F}, synthetic::PillRecipe::forGrade(2)).picture;
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(
            pilling::gradePhotograph(disc, {.discMm = 140}, nullptr, pilling::PillSearch::Always, {}));
    }
}
BENCHMARK(gradeDisc)->Arg(8)->Arg(24)->Unit(benchmark::kMillisecond)->UseRealTime();

void featuresOfTile(benchmark::State& state) {
    const cv::Mat tile = toGrey(synthetic::plainCloth({320, 240}, Scale::fromDpi(225), {0.6F, 0.2F, 0.2F}));
    const auto network = pilling::PcaNetwork::learn(std::vector{tile}, 5, {});
    for ([[maybe_unused]] const auto round : state) {
        benchmark::DoNotOptimize(network.features(tile, pilling::blocksOf(tile.size(), 1)));
    }
}
BENCHMARK(featuresOfTile)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace pickglass
