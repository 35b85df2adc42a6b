#include "app/cli/batch.h"
#include "engine/core/text.h"
#include "engine/exports/chart_files.h"
#include "engine/exports/training_files.h"
#include "engine/io/claimed_photograph.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/learning/inputs.h"
#include "engine/knitting/machine/knitout.h"
#include "engine/knitting/reading/reading.h"
#include "engine/knitting/reading/rectification.h"
#include "engine/knitting/reading/stitch_count.h"
#include "engine/project/journal.h"
#include "engine/project/presets.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>

namespace pickglass::cli {
namespace {

using knitting::Chart;
using knitting::LabelSet;

struct ChartRequest {
    knitting::ReadingOptions options;
    std::optional<int> wales;
    std::optional<int> courses;
    std::optional<knitting::Corners> corners;
    bool takesCharts = false;
    knitting::MachineProfile machine;
};

Parameters chartFlagsOf(ChartRequest& request) {
    const Bounds sides{2, knitting::largestChartSide};
    Parameters parameters = parametersOf(request.options);
    parameters.insert(
        parameters.end(),
        {{"wales", {}, {}, Text::tr("The stitches across the swatch."), numberField(request.wales, sides)},
         {"courses", {}, {}, Text::tr("The rows of the swatch."), numberField(request.courses, sides)}});
    return parameters;
}

void addChartFlags(QCommandLineParser& parser) {
    ChartRequest defaults;
    addJournalFlag(parser);
    parser.addOption({"out", Text::tr("Writes STEM.front.png, STEM.complete.png and, for a single yarn, STEM.k here."),
                      Text::tr("folder")});
    addParameterFlags(parser, chartFlagsOf(defaults));
    parser.addOptions(
        {{"corners", Text::tr("The swatch's corners in the upright photograph, clockwise from its top left."),
          "x,y,x,y,x,y,x,y"},
         {"from-chart", Text::tr("The inputs are charts, to be completed and knitted, instead of photographs.")},
         {"model", Text::tr("Reads photographs with this model instead of the shipped one."), Text::tr("file")},
         {"completion-model", Text::tr("Completes charts with this model."), Text::tr("file")},
         {"machine", Text::tr("A machine profile saved in the window: its name, or its file."), Text::tr("name")}});
}

knitting::Corners cornersFromText(const QString& text) {
    const QStringList numbers = text.split(',');
    knitting::Corners corners;
    bool isValid = numbers.size() == 8;
    for (int index = 0; isValid && index < 8; ++index) {
        (index % 2 == 0 ? corners[index / 2].x : corners[index / 2].y) = numbers[index].toDouble(&isValid);
    }
    if (!isValid) {
        throw Error(Text::tr("“%1” is not four corners: give eight numbers with commas between.").arg(text));
    }
    return corners;
}

cv::Size gridOf(const cv::Mat& swatch, const ChartRequest& request, QStringList& warnings) {
    using knitting::patchSide;
    const bool isStandard =
        !request.corners && swatch.size() == cv::Size(patchSide, patchSide) * knitting::pixelsPerStitch;
    if (isStandard || (request.wales && request.courses)) {
        return {request.wales.value_or(patchSide), request.courses.value_or(patchSide)};
    }
    const std::optional<cv::Size> counted = knitting::countStitches(swatch);
    if (!counted) {
        throw Error(Text::tr("No regular stitches could be counted. Give --wales and --courses."));
    }
    const cv::Size grid(request.wales.value_or(counted->width), request.courses.value_or(counted->height));
    warnings << Text::tr("%1 wales and %2 courses are an estimate. Correct it with --wales and --courses.")
                    .arg(grid.width)
                    .arg(grid.height);
    return grid;
}

/// In the form that the window's page adopts.
JournalRun journalRunOf(const Chart& chart, const QStringList& warnings, cv::Size picture, ChartRequest request,
                        knitting::Networks& networks) {
    const knitting::Corners corners = request.corners.value_or(knitting::cornersOf(cv::Rect({}, picture)));
    QJsonObject options = toJson(parametersOf(request.options));
    options["model"] = networks.frontModel().fingerprint();
    if (request.options.stages == knitting::Stages::Both) {
        options["completion-model"] = networks.completionModel().fingerprint();
    }
    return {.analysis = "knitting",
            .options = options,
            .output = {{{"chart", chartToJson(chart)}, {"warnings", QJsonArray::fromStringList(warnings)}}, {}, {}},
            .patch = Patch{.corners = {corners[0], corners[1], corners[2], corners[3]},
                           .wales = chart.columns(),
                           .courses = chart.rows()}};
}

Chart chartOfPhotograph(const BatchItem& item, const ChartRequest& request, knitting::Networks& networks,
                        QStringList& warnings, const Progress& progress) {
    const io::ClaimedPhotograph photograph(item.path, {}, progress.part(0.1));
    const cv::Mat& picture = photograph.picture;
    const cv::Mat swatch = request.corners ? knitting::rectify(picture, *request.corners) : picture;
    Chart chart =
        chartOfSwatch(swatch, gridOf(swatch, request, warnings), request.options, networks, progress.part(0.9));
    warnings << doubtsAbout(chart, swatch.size());
    if (item.run) {
        *item.run = journalRunOf(chart, doubtsAbout(chart, swatch.size()), picture.size(), request, networks);
    }
    return chart;
}

Chart completedChartFile(const QString& path, const knitting::ReadingOptions& options, knitting::Networks& networks,
                         const Progress& progress) {
    auto [chart, set] = knitting::importChart(path);
    if (options.yarns != knitting::KnownYarns::Unknown) {
        chart = withYarnType(chart, options.yarns == knitting::KnownYarns::Single ? knitting::YarnType::Single
                                                                                  : knitting::YarnType::Multiple);
    }
    // The other two sets of labels leave nothing to infer.
    const bool infers = set == LabelSet::Front && options.stages == knitting::Stages::Both;
    return infers ? completeChart(chart, networks, progress) : chart;
}

void writeChartFiles(const Chart& chart, const QString& stem, const knitting::Provenance& provenance,
                     const ChartRequest& request, QStringList& warnings) {
    const auto write = [&](const char* suffix, const QByteArray& bytes) {
        io::writeFile(stem + suffix, bytes, io::Durability::Cached);
    };
    write(".front.png", encodeChartPng(chart, LabelSet::Front, provenance));
    QFile::remove(stem + ".k"); // That of an earlier run would pass for this chart's.
    if (request.options.stages == knitting::Stages::FrontOnly) {
        QFile::remove(stem + ".complete.png");
        return;
    }
    write(".complete.png", encodeChartPng(chart, LabelSet::Complete, provenance));
    if (chart.yarnType != knitting::YarnType::Single) {
        return;
    }
    QByteArray knitout;
    try {
        knitout = knitoutOf(chart, request.machine, provenance);
    } catch (const Error& refusal) {
        warnings << Text::tr("No knitout was written. %1").arg(refusal.message());
        return;
    }
    write(".k", knitout);
}

QJsonObject describeChart(const Chart& chart) {
    QJsonArray colours;
    for (const cv::Vec3b& colour : chart.yarnColours) {
        colours << QString::asprintf("#%02x%02x%02x", colour[0], colour[1], colour[2]);
    }
    double confidence = 0;
    for (const knitting::Stitch& stitch : chart.stitches()) {
        confidence += stitch.confidence;
    }
    return {{"rows", chart.rows()},
            {"columns", chart.columns()},
            {"yarn_type", chart.yarnType == knitting::YarnType::Single ? "single" : "multiple"},
            {"yarn_colours", colours},
            {"mean_confidence", std::round(confidence / chart.size().area()) / 100},
            {"repaired", static_cast<int>(std::ranges::count(chart.stitches(), true, &knitting::Stitch::isRepaired))}};
}

QJsonObject chartFile(const BatchItem& item, const ChartRequest& request, knitting::Networks& networks,
                      const Progress& progress) {
    const auto& [path, stem, run] = item;
    QStringList warnings;
    const Chart chart = request.takesCharts ? completedChartFile(path, request.options, networks, progress)
                                            : chartOfPhotograph(item, request, networks, warnings, progress);
    const knitting::Provenance provenance{QFileInfo(path).fileName()};
    if (!stem.isEmpty()) {
        writeChartFiles(chart, stem, provenance, request, warnings);
    }
    QJsonObject record = describeChart(chart);
    record["cautions"] = QJsonArray::fromStringList(cautionsFor(chart, provenance));
    record["warnings"] = QJsonArray::fromStringList(warnings);
    return record;
}

ExitStatus runChart(const QCommandLineParser& parser) {
    ChartRequest request{.takesCharts = parser.isSet("from-chart")};
    readParameterFlags(parser, chartFlagsOf(request));
    if (parser.isSet("corners")) {
        request.corners = cornersFromText(parser.value("corners"));
    }
    if (request.takesCharts && (request.corners || request.wales || request.courses || parser.isSet("model"))) {
        throw Error(Text::tr("--corners, --wales, --courses and --model are for photographs, not for --from-chart."));
    }
    if (parser.isSet("machine")) {
        Presets("machine").apply(parser.value("machine"), parametersOf(request.machine));
    }
    const auto modelOf = [&](const char* flag, knitting::Model (*shipped)()) {
        return parser.isSet(flag) ? knitting::readModel(parser.value(flag)) : shipped();
    };
    knitting::Networks networks(modelOf("model", knitting::shippedFrontModel),
                                modelOf("completion-model", knitting::shippedCompletionModel));
    return runBatch(parser, {{".front.png", ".complete.png", ".k"},
                             parser.values("model") + parser.values("completion-model"),
                             toJson(parametersOf(request.machine)),
                             [&](const BatchItem& item, const Progress& progress) {
                                 return chartFile(item, request, networks, progress);
                             }});
}

} // namespace

Command chartCommand() {
    return {"chart",
            Text::tr("Reads the stitch chart from photographs of knitted fabric."),
            Text::tr("PHOTO..."),
            Text::tr("A photograph of 160 × 160 pixels is taken as 20 × 20 stitches. In any other they are counted.\n"
                     "Example: pickglass-cli chart swatch.jpg --wales 24 --courses 32 --out charts"),
            addChartFlags,
            runChart};
}

} // namespace pickglass::cli
