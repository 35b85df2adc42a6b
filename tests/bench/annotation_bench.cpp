#include "app/pages/defects/defects_page.h"
#include "app/shell/main_window.h"
#include "engine/io/files.h"
#include "engine/io/picture_writer.h"
#include "tests/bench/bench_cloth.h"
#include "widgets/masks/mask_editor.h"

#include <benchmark/benchmark.h>

#include <QAction>
#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QSettings>
#include <QSpinBox>
#include <QTemporaryDir>

namespace pickglass::bench {
namespace {

void waitForWindow(const MainWindow& window) {
    do {
        QApplication::processEvents(QEventLoop::AllEvents, 5);
    } while (window.workspace()->hasRunningJobs() ||
             std::ranges::any_of(window.findChildren<Preview*>(), &Preview::isBusy));
}

/// Strokes of 50 pointer moves across half of a 50 MP photograph, in the real window at 1080p. Each figure runs from
/// the event to the repainted canvas, and those of release and undo include saving to disk.
void brushStroke(benchmark::State& state) {
    constexpr int moves = 50;
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
    QSettings().setValue("projectsFolder", scratch.path());
    QSettings().setValue("switches/analyseOnImport", false);
    QSettings().setValue("switches/blockPlots", false);
    io::writeFile(scratch.filePath("large.jpg"), io::encodeJpeg(clothOf(50'000).picture), io::Durability::Cached);
    MainWindow window;
    window.resize(1920, 1080);
    window.show();
    window.openPaths({scratch.filePath("large.jpg")});
    waitForWindow(window);
    const auto& page = *window.findChild<defects::DefectsPage*>();
    page.findChild<QAction*>("brush")->trigger();
    page.findChild<QSpinBox*>("brushWidth")->setValue(static_cast<int>(state.range(0)));
    waitForWindow(window);

    Canvas& canvas = *page.findChild<Canvas*>();
    const auto time = [&](const char* counter, double share, const std::function<void()>& act) {
        QElapsedTimer timer;
        timer.start();
        act();
        canvas.repaint();
        waitForWindow(window);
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
        time("undo_ms", 1, [&] { window.workspace()->undoStack().undo(); });
        if (window.workspace()->undoStack().count() == 0) {
            state.SkipWithError("The stroke was not stored.");
        }
        if (window.workspace()->project().annotations().records().all().empty()) { // From now on the version exists.
            page.findChild<QAction*>("startBlank")->trigger();
            waitForWindow(window);
        }
    }
}

} // namespace

BENCHMARK(brushStroke)->ArgName("width")->Arg(15)->Arg(400)->Iterations(20)->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
