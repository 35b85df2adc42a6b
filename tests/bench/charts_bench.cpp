#include "app/pages/knitting/stitch_styles.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/machine/knitout.h"

#include <benchmark/benchmark.h>

namespace pickglass::knitting {
namespace {

Chart repeatedChart(int side) {
    cv::RNG random(1);
    return tiled(Chart({side, side}), {0, 0, side, side}, randomChart({20, 20}, random));
}

/// All that one painted cell costs the main thread, but for the disk and the screen.
void paintOneCell(benchmark::State& state) {
    const Chart chart = repeatedChart(static_cast<int>(state.range(0)));
    const std::vector<cv::Point> cell{{5, 5}};
    while (state.KeepRunning()) {
        const Chart stored = chartFromJson(chartToJson(painted(chart, cell, FrontLabel::M)));
        benchmark::DoNotOptimize(sheetOf(stored, faultsOf(stored), {}));
    }
}
BENCHMARK(paintOneCell)->Arg(20)->Arg(200)->Arg(1000)->Unit(benchmark::kMillisecond);

void writeAndSimulateKnitout(benchmark::State& state) {
    const Chart chart = repeatedChart(20);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(knitoutOf(chart));
    }
}
BENCHMARK(writeAndSimulateKnitout)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace pickglass::knitting
