#include "app/shell/main_window.h"
#include "engine/io/files.h"
#include "engine/io/picture_writer.h"
#include "tests/bench/bench_cloth.h"
#include "widgets/canvas/canvas.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>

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

/// From dropping JPEGs on the window to their results and plots, with the longest stall of the event loop.
void dropToResult(benchmark::State& state) {
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
    QSettings().setValue("projectsFolder", scratch.path());
    const QByteArray jpeg = io::encodeJpeg(clothOf(state.range(0)).picture);
    QStringList files;
    for (int index = 0; index < state.range(1); ++index) {
        io::writeFile(files.emplace_back(scratch.filePath(QString("%1.jpg").arg(index))),
                      jpeg + QByteArray::number(index), io::Durability::Cached);
    }
    MainWindow window;
    window.show();
    window.openPaths({scratch.filePath("none.csv")}); // Opens a project, which is not what is timed.
    qint64 longestStall = 0;
    for ([[maybe_unused]] auto pass : state) {
        window.openPaths(files);
        while (window.workspace()->hasRunningJobs() ||
               std::ranges::any_of(window.findChildren<Preview*>(), &Preview::isBusy)) {
            QElapsedTimer turn;
            turn.start();
            QApplication::processEvents();
            longestStall = std::max(longestStall, turn.elapsed());
            QThread::msleep(1);
        }
    }
    state.counters["longest_stall_ms"] = static_cast<double>(longestStall);
}

} // namespace

BENCHMARK(canvasFrame)->Unit(benchmark::kMillisecond);
BENCHMARK(dropToResult)
    ->ArgNames({"kilopixels", "files"})
    ->Args({1500, 1})
    ->Args({24'000, 1})
    ->Args({65, 300})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
