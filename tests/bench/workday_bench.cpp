#include "app/pages/knitting/chart_session.h"
#include "app/pages/knitting/export_dialog.h"
#include "app/pages/motifs/motifs_page.h"
#include "app/pages/pilling/session/session_desk.h"
#include "app/reports/report_dialog.h"
#include "app/reports/results_export.h"
#include "engine/io/cube_writer.h"
#include "engine/io/picture_writer.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/renderer.h"
#include "engine/synthetic/pills.h"
#include "engine/synthetic/silk.h"
#include "tests/bench/bench_cloth.h"
#include "tests/bench/timed_window.h"
#include "widgets/plots/plot.h"

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSlider>
#include <QTabWidget>

namespace pickglass::bench {
namespace {

/// What differs from page to page.
struct Trade {
    QString analysis;
    /// Writes `count` inputs that differ from one another, and returns their paths.
    std::function<QStringList(TimedWindow&, int size, int count)> write;
    std::function<void(TimedWindow&)> prepare = [](TimedWindow&) {};
    std::function<void(TimedWindow&)> ownSteps = [](TimedWindow&) {};
};

QStringList copiesOf(TimedWindow& bench, const cv::Mat& picture, int count) {
    const QByteArray jpeg = io::encodeJpeg(picture);
    QStringList paths;
    for (int index = 0; index < count; ++index) {
        paths << bench.write(QString("%1.jpg").arg(index), jpeg + QByteArray::number(index));
    }
    return paths;
}

void trigger(TimedWindow& bench, const char* action) {
    bench.find<QAction>(action).trigger();
}

void timePlots(TimedWindow& bench) {
    for (Plot* plot : bench.page().findChildren<Plot*>()) {
        bench.time("plot", [plot] { plot->resize(plot->size() + QSize(1, 1)); });
        bench.time("plotExport", [&] { plot->exportTo(bench.path("plot.png")); });
    }
}

/// The size is in kilopixels.
Trade defectsTrade() {
    return {"defects",
            [](TimedWindow& bench, int size, int count) { return copiesOf(bench, clothOf(size).picture, count); }};
}

/// The size is the side of a cube of 204 bands.
Trade motifsTrade() {
    const auto write = [](TimedWindow& bench, int side, int count) {
        Cube cube = weaveSilk(synthetic::SilkRecipe{.isStained = true, .size = {side, side}, .bands = 204}).cube;
        QStringList paths;
        for (int index = 0; index < count; ++index) {
            cube.planes[0](0) = 0.0001F * static_cast<float>(index);
            io::writeCube(bench.path(QString::number(index)), cube, cube.usableBands());
            paths << bench.path(QString("%1.hdr").arg(index));
        }
        return paths;
    };
    const auto ownSteps = [](TimedWindow& bench) {
        bench.time("band", [&] { bench.find<QSlider>("band").setValue(20); });
        bench.time("export", [&] { static_cast<motifs::MotifsPage&>(bench.page()).exportTo(bench.path({})); });
    };
    return {.analysis = "motifs", .write = write, .ownSteps = ownSteps};
}

/// The size is the pixels in a centimetre of a Martindale disc.
Trade pillingTrade() {
    const auto write = [](TimedWindow& bench, int size, int count) {
        return copiesOf(bench,
                        pilledDisc(Scale{size / 10.0}, {0.6F, 0.2F, 0.2F}, synthetic::PillRecipe::forGrade(2)).picture,
                        count);
    };
    const auto prepare = [](TimedWindow& bench) { bench.find<QDoubleSpinBox>("disc").setValue(140); };
    const auto ownSteps = [](TimedWindow& bench) {
        Project& project = bench.workspace().project();
        GradingSession plan;
        plan.name = "Bench";
        plan.stages = {1, 2};
        const Id<GradingSession> session = project.sessions().save({plan}).front().id;
        auto& desk = bench.find<pilling::SessionDesk>();
        for (int stage = 1; stage <= 2; ++stage) {
            desk.fill(session, {{{stage, 1}, project.specimens().all().at(stage - 1).id}});
            bench.settle();
            bench.time("edit", [&] {
                desk.record(SessionSheet(project, session).draft({stage, 1}, grades::Attribute::Pilling, 2, true));
            });
        }
        bench.time("plot", [&] { bench.find<QTabWidget>("pillingTabs").setCurrentIndex(2); });
    };
    return {"pilling", write, prepare, ownSteps};
}

/// The size is the side of a swatch, in stitches.
Trade knittingTrade() {
    const auto write = [](TimedWindow& bench, int side, int count) {
        cv::RNG random(1);
        const knitting::Chart chart =
            tiled(knitting::Chart({side, side}), {0, 0, side, side}, knitting::randomChart({20, 20}, random));
        return copiesOf(bench, renderFabric(chart, side > 20 ? 12 : 8), count);
    };
    const auto ownSteps = [](TimedWindow& bench) {
        auto& session = bench.find<knitting::ChartSession>();
        bench.time("chart", [&] { trigger(bench, "editChart"); });
        bench.time("edit", [&] {
            session.edit({}, painted(session.chart(), std::vector{cv::Point(5, 5)}, knitting::FrontLabel::M));
        });
        bench.time("export", [&] {
            trigger(bench, "exportChart");
            bench.find<QComboBox>("format").setCurrentIndex(static_cast<int>(knitting::ExportDialog::Format::Pdf));
            bench.find<knitting::ExportDialog>().exportTo(bench.path("chart.pdf"));
        });
    };
    return {.analysis = "knitting", .write = write, .ownSteps = ownSteps};
}

void timeReports(TimedWindow& bench) {
    bench.time("report", [&] { trigger(bench, "report"); });
    if (auto* dialog = bench.window().findChild<ReportDialog*>()) {
        bench.time("pdf", [&] { dialog->saveTo(bench.path("report.pdf")); });
        delete dialog;
    }
    bench.time("csv", [&] {
        exportResults(bench.workspace(), bench.page().resultsTable(), io::CsvDialect::English, bench.path("all.csv"));
    });
}

void expectAllAnalysed(TimedWindow& bench, benchmark::State& state, int count) {
    Project& project = bench.workspace().project();
    const auto isAnalysed = [&](const Specimen& specimen) { return !bench.page().needsAnalysis(project, specimen); };
    if (std::ssize(project.specimens().where(isAnalysed)) != count) {
        state.SkipWithError("Not every specimen was analysed.");
    }
}

/// Each step of the work on one specimen, from the act to its painted result, and the longest stall within it.
void workday(benchmark::State& state, const Trade& trade) {
    TimedWindow bench(state);
    const QStringList files = trade.write(bench, static_cast<int>(state.range(0)), 2);
    bench.open(trade.analysis);
    trade.prepare(bench);
    for ([[maybe_unused]] auto pass : state) {
        for (const QString& file : files) {
            bench.time("import", [&] { bench.window().openPaths({file}); });
            bench.time("analyse", [&] { trigger(bench, "analyseSelected"); });
        }
        expectAllAnalysed(bench, state, 2);
        bench.time("change", [&] { trigger(bench, "previous"); });
        trade.ownSteps(bench);
        timePlots(bench);
        timeReports(bench);
    }
}

/// Zero where the system does not tell.
double residentMegabytes() {
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    return QString(status.readAll()).section("VmRSS:", 1).simplified().section(' ', 0, 0).toDouble() / 1024;
}

/// Many specimens at once, with the memory in use after a tenth of them and after the last.
void batch(benchmark::State& state, const Trade& trade) {
    const auto count = static_cast<int>(state.range(1));
    TimedWindow bench(state);
    const QStringList files = trade.write(bench, static_cast<int>(state.range(0)), count);
    bench.open(trade.analysis);
    trade.prepare(bench);
    int done = 0;
    QObject::connect(&bench.workspace().project().runs(), &RunStore::currentChanged, &bench.window(), [&] {
        if (++done == count / 10 || done == count) {
            state.counters[done == count ? "last_mb" : "tenth_mb"] = residentMegabytes();
        }
    });
    for ([[maybe_unused]] auto pass : state) {
        bench.time("import", [&] { bench.window().openPaths(files); });
        bench.time("select", [&] { trigger(bench, "selectAll"); });
        bench.time("analyse", [&] { trigger(bench, "analyseSelected"); });
        expectAllAnalysed(bench, state, count);
        timeReports(bench);
    }
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

} // namespace

BENCHMARK_CAPTURE(workday, defects, defectsTrade())->Arg(2400)->Arg(24'000)->Apply(once);
BENCHMARK_CAPTURE(workday, motifs, motifsTrade())->Arg(512)->Arg(1620)->Apply(once);
BENCHMARK_CAPTURE(workday, pilling, pillingTrade())->Arg(76)->Arg(240)->Apply(once);
BENCHMARK_CAPTURE(workday, knitting, knittingTrade())->Arg(63)->Arg(130)->Arg(200)->Apply(once);
BENCHMARK_CAPTURE(batch, defects, defectsTrade())->Args({260, 100})->Args({260, 1000})->Apply(once);
BENCHMARK_CAPTURE(batch, motifs, motifsTrade())->Args({64, 100})->Args({64, 1000})->Apply(once);
BENCHMARK_CAPTURE(batch, pilling, pillingTrade())->Args({50, 100})->Args({50, 1000})->Apply(once);
BENCHMARK_CAPTURE(batch, knitting, knittingTrade())->Args({20, 100})->Args({20, 1000})->Apply(once);

} // namespace pickglass::bench
