#include "app/shell/main_window.h"
#include "engine/defects/record.h"
#include "engine/io/picture_writer.h"
#include "tests/bench/bench_cloth.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QSettings>
#include <QTabWidget>
#include <QTemporaryDir>

namespace pickglass::bench {
namespace {

/// One inspected specimen, whose rows SQL then multiplies.
void makeLargeProject(const QString& folder, int specimens) {
    {
        const auto project = Project::create(folder);
        const cv::Mat& picture = clothOf(65).picture;
        const Specimen first = project->addSpecimen(project->folder().import(io::encodeJpeg(picture), "cloth.jpg", {}));
        project->runs().add(first, defects::analysisKey, {}, pack(toRecord(defects::inspect(picture, {}, {}, {}))));
    }
    Database database(ProjectFolder(folder).databasePath());
    const QString numbers = QString("(WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE "
                                    "n < %1) SELECT n FROM numbers)")
                                .arg(specimens);
    const auto insert = [&](const char* rows) { database.run(QString("INSERT INTO %1, %2").arg(rows, numbers)); };
    insert("specimens (id, name, file, sha256, width, height, cube_turns, synthetic, removed) "
           "SELECT n, name || n, file, sha256, width, height, 0, 0, 0 FROM specimens");
    insert("thumbnails SELECT n, jpeg FROM thumbnails");
    insert("runs SELECT n, n, analysis, input, options, program, operator, time, summary, findings FROM runs");
    insert("run_parts SELECT n, name, content FROM run_parts");
    insert("current_runs SELECT n, analysis, n FROM current_runs");
}

/// Opening, with the longest that the window then takes over a step of scrolling, a change of page and a search.
void largeProject(benchmark::State& state) {
    const QTemporaryDir scratch;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path());
    makeLargeProject(scratch.filePath("project"), static_cast<int>(state.range(0)));
    MainWindow window;
    window.show();
    for ([[maybe_unused]] auto pass : state) {
        window.openPaths({scratch.filePath("project")});
        QApplication::processEvents();
    }
    const auto noteLongest = [&](const char* counter, int steps, const std::function<void(int)>& step) {
        for (int index = 0; index < steps; ++index) {
            QElapsedTimer timer;
            timer.start();
            step(index);
            QApplication::processEvents();
            state.counters[counter] = std::max<double>(state.counters[counter], static_cast<double>(timer.elapsed()));
        }
    };
    auto* list = window.findChild<QListView*>("specimens");
    auto* pages = qobject_cast<QTabWidget*>(window.findChild<AnalysisPage*>()->parent()->parent());
    noteLongest("scroll_ms", 100, [&](int index) {
        list->verticalScrollBar()->setValue(list->verticalScrollBar()->maximum() * index / 100);
    });
    noteLongest("specimen_ms", 50, [&](int index) { list->setCurrentIndex(list->model()->index(index * 7, 0)); });
    noteLongest("page_ms", 8, [&](int index) { pages->setCurrentIndex((index + 1) % pages->count()); });
    noteLongest("search_ms", 4,
                [&](int index) { list->parent()->findChild<QLineEdit*>()->setText(QString("h12").left(3 - index)); });
}

} // namespace

BENCHMARK(largeProject)->Arg(1000)->Arg(10'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
