#include "engine/defects/record.h"
#include "engine/io/picture_writer.h"
#include "tests/bench/bench_cloth.h"
#include "tests/bench/timed_window.h"

#include <benchmark/benchmark.h>

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>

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

/// Opening, and the longest of many steps of scrolling, searching, filtering and changing specimen or page.
void largeProject(benchmark::State& state) {
    TimedWindow bench(state);
    makeLargeProject(bench.path("project"), static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto pass : state) {
        bench.open("defects");
    }
    const auto timeSteps = [&](const char* name, int steps, const std::function<void(int)>& step) {
        for (int index = 0; index < steps; ++index) {
            bench.time(name, [&] { step(index); });
        }
    };
    auto& list = bench.find<QListView>("specimens");
    bench.settle();
    timeSteps("scroll", 100, [&](int index) {
        list.verticalScrollBar()->setValue(list.verticalScrollBar()->maximum() * index / 100);
    });
    timeSteps("specimen", 50, [&](int index) { list.setCurrentIndex(list.model()->index(index * 7, 0)); });
    timeSteps("page", 8, [&](int index) {
        bench.showPage(QStringList{"motifs", "pilling", "knitting", "defects"}.at(index % 4));
    });
    timeSteps("search", 4, [&](int index) { bench.find<QLineEdit>("search").setText(QString("h12").left(3 - index)); });
    timeSteps("filter", 6, [&](int index) { bench.find<QComboBox>("statusFilter").setCurrentIndex(5 - index); });
    bench.time("select", [&] { bench.find<QAction>("selectAll").trigger(); });
}

} // namespace

BENCHMARK(largeProject)->Arg(1000)->Arg(10'000)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace pickglass::bench
