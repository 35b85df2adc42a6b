#include "app/cli/batch.h"
#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/exports/grader_files.h"
#include "engine/io/claimed_photograph.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "engine/pilling/record.h"
#include "engine/project/journal.h"

#include <opencv2/imgproc.hpp>

#include <QJsonArray>

namespace pickglass::cli {
namespace {

constexpr QLatin1StringView pillsSuffix(".pills.png");

struct GradeRequest {
    pilling::GradingOptions options;
    std::optional<double> dpi;
    std::optional<cv::Rect> region;
    std::optional<pilling::Grader> grader;
};

Parameters flagsOf(GradeRequest& request) {
    Parameters parameters = parametersOf(request.options);
    parameters.push_back(dpiParameter(request.dpi));
    return parameters;
}

void addGradeFlags(QCommandLineParser& parser) {
    GradeRequest defaults;
    addJournalFlag(parser);
    parser.addOptions(
        {{"out", Text::tr("Writes STEM.pills.png here for each picture: pills white on black."), Text::tr("folder")},
         {"model", Text::tr("Grades with this file from train-grader, and not with the built-in grader."),
          Text::tr("file")},
         {"region", Text::tr("Takes this rectangle of the upright picture, in pixels, as the rubbed area."),
          "x,y,width,height"}});
    addPresetFlag(parser);
    addParameterFlags(parser, flagsOf(defaults));
}

QJsonObject describePills(const pilling::PillField& field) {
    QJsonArray sizes;
    std::ranges::copy(field.countsBySize(), std::back_inserter(sizes));
    return {{"count", static_cast<int>(field.pills.size())},
            {"per_cm2", toDecimals(field.perSquareCm(), 3)},
            {"covered_percent", toDecimals(100 * field.coveredShare(), 2)},
            {"median_diameter_mm", toDecimals(field.medianDiameterMm(), 2)},
            {"contrast_percent", toDecimals(100 * field.meanContrast(), 1)},
            {"unevenness_percent", toDecimals(100 * field.unevenness(), 3)},
            {"by_size", sizes}};
}

QJsonObject describeGrading(const pilling::Grading& grading) {
    QJsonObject record{{"grade", grades::rounded(grading.estimate.score)},
                       {"score", toDecimals(grading.estimate.score, 3)},
                       {"uncertainty", toDecimals(grading.estimate.uncertainty(), 2)},
                       {"model", grading.grader.isEmpty() ? "built-in" : grading.grader},
                       {"dpi", toDecimals(grading.site.scale.dpi(), 1)},
                       {"area_cm2", toDecimals(grading.site.rubbedSquareMm() / 100, 2)},
                       {"warnings", QJsonArray::fromStringList(describeAll(grading.estimate.doubts))}};
    if (!grading.grader.isEmpty()) {
        record["trained_on"] = grading.wasTrainedOn;
    }
    if (grading.field) {
        record["pills"] = describePills(*grading.field);
    }
    return record;
}

QJsonObject gradeFile(const BatchItem& item, const GradeRequest& request, const Progress& progress) {
    const auto& [path, stem, run] = item;
    const io::ClaimedPhotograph photograph(path, request.dpi, progress.part(0.5),
                                           0.25); // It is analysed on a small copy.
    const cv::Mat& picture = photograph.picture;
    const pilling::Setting setting{photograph.scale, request.options.discMm, request.options.rubbedMm, request.region};
    const pilling::Grading grading =
        gradePhotograph(picture, setting, request.grader ? &*request.grader : nullptr,
                        stem.isEmpty() && !run ? pilling::PillSearch::IfGraderNeedsIt : pilling::PillSearch::Always,
                        progress.part(0.5));
    if (!stem.isEmpty()) {
        cv::Mat1b mask = cv::Mat1b::zeros(picture.size());
        for (const pilling::Pill& pill : grading.field->pills) {
            cv::fillConvexPoly(mask, pill.outline, 255);
        }
        io::writeFile(stem + pillsSuffix, io::encodePng(mask), io::Durability::Cached);
    }
    if (run) {
        *run = {pilling::analysisKey,
                optionsRecord(setting, grading),
                pack(toRecord(grading)),
                {.scale = grading.site.scale,
                 .scaleSource = grading.site.isScaleFromDisc ? std::optional(ScaleSource::Disc) : std::nullopt,
                 .region = request.region}};
    }
    return describeGrading(grading);
}

ExitStatus runGrade(const QCommandLineParser& parser) {
    GradeRequest request;
    readPresetFlag(parser, pilling::analysisKey, parametersOf(request.options));
    readParameterFlags(parser, flagsOf(request));
    request.region = readRectangleFlag(parser, "region");
    if (parser.isSet("model")) {
        request.grader = pilling::readGrader(parser.value("model"));
    }
    return runBatch(
        parser, {{pillsSuffix},
                 parser.values("model"),
                 toJson(parametersOf(request.options)),
                 [&](const BatchItem& item, const Progress& progress) { return gradeFile(item, request, progress); }});
}

} // namespace

Command gradeCommand() {
    return {"grade",
            Text::tr("Suggests a pilling grade for each photograph of a rubbed specimen."),
            Text::tr("PICTURE..."),
            Text::tr("It needs a scale: --dpi, --disc, or a scanner's own. Each line has the \"grade\", the unrounded "
                     "\"score\" and any \"warnings\".\n"
                     "Example: pickglass-cli grade tray-3/*.jpg --disc 140"),
            addGradeFlags,
            runGrade};
}

} // namespace pickglass::cli
