#include "engine/io/picture_writer.h"
#include "tests/bench/bench_cloth.h"
#include "tests/bench/timed_window.h"
#include "widgets/masks/mask_editor.h"

#include <benchmark/benchmark.h>

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QSpinBox>

namespace pickglass::bench {
namespace {

/// Strokes of 50 pointer moves across half of a 50 MP photograph, in the real window at 1080p. Each figure runs from
/// the event to the repainted canvas, and those of release and undo include saving to disk.
void brushStroke(benchmark::State& state) {
    constexpr int moves = 50;
    TimedWindow bench(state);
    bench.open("defects");
    bench.find<QAction>("blockPlots").setChecked(false);
    bench.window().openPaths({bench.write("large.jpg", io::encodeJpeg(clothOf(50'000).picture))});
    bench.settle();
    bench.find<QAction>("brush").trigger();
    bench.find<QSpinBox>("brushWidth").setValue(static_cast<int>(state.range(0)));
    bench.settle();

    auto& canvas = bench.find<Canvas>();
    const auto time = [&](const char* counter, double share, const std::function<void()>& act) {
        QElapsedTimer timer;
        timer.start();
        act();

        bench.settle();
        state.counters[counter].value += share * static_cast<double>(timer.nsecsElapsed()) / 1e6;
        state.counters[counter].flags = benchmark::Counter::kAvgIterations;
    };
    const auto send = [&](QEvent::Type type, int step) {
        const QPointF at(canvas.width() * (0.25 + 0.5 * step / moves),
                         canvas.height() * (0.5 + 0.1 * std::sin(step / 6.0)));
        QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&canvas, &event);
    };
    for ([[maybe_unused]] auto pass : state) {
        send(QEvent::MouseButtonPress, 0);
        for (int step = 1; step <= moves; ++step) {
            time("move_ms", 1.0 / moves, [&] { send(QEvent::MouseMove, step); });
        }
        time("release_ms", 1, [&] { send(QEvent::MouseButtonRelease, moves); });
        time("undo_ms", 1, [&] { bench.workspace().undoStack().undo(); });
        if (bench.workspace().undoStack().count() == 0) {
            state.SkipWithError("The stroke was not stored.");
        }
        if (bench.workspace().project().annotations().records().all().empty()) { // From now on the version exists.
            bench.find<QAction>("startBlank").trigger();
            bench.settle();
        }
    }
}

} // namespace

BENCHMARK(brushStroke)->ArgName("width")->Arg(15)->Arg(400)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
