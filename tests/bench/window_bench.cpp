#include "tests/bench/bench_cloth.h"
#include "widgets/canvas/canvas.h"

#include <benchmark/benchmark.h>

#include <QApplication>

namespace pickglass::bench {
namespace {

/// One frame of a 1080p canvas on 50 megapixels, through every zoom.
void canvasFrame(benchmark::State& state) {
    const cv::Mat& picture = clothOf(50'000).picture;
    Canvas canvas;
    canvas.resize(1920, 1080);
    canvas.show();
    canvas.setPicture(Pyramid(picture), {picture.cols, picture.rows});
    QApplication::processEvents();
    for ([[maybe_unused]] auto pass : state) {
        canvas.viewport().zoom > 8 ? canvas.fit() : canvas.zoomBy(1.19);
        canvas.repaint();
    }
}

} // namespace

BENCHMARK(canvasFrame)->Unit(benchmark::kMillisecond);
} // namespace pickglass::bench
