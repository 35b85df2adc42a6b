#include "app/pages/knitting/patch_reading.h"

#include "engine/core/pixel_budget.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/knitting/reading/stitch_count.h"

#include <opencv2/imgproc.hpp>

#include <cmath>

namespace pickglass::knitting {
namespace {

/// Returns whether its stitches could be counted. If not, it keeps its grid.
bool countInto(Patch& patch, const cv::Mat& picture) {
    const cv::Mat swatch = rectify(picture, cornersOf(patch.corners));
    const bool isStandard = swatch.size() == picture.size() && picture.size() == standardGrid * 8; // As in the papers.
    const std::optional<cv::Size> grid = isStandard ? standardGrid : countStitches(swatch);
    if (grid) {
        patch.wales = std::clamp(grid->width, 2, largestChartSide);
        patch.courses = std::clamp(grid->height, 2, largestChartSide);
    }
    return grid.has_value();
}

PatchReading readPatch(const cv::Mat& picture, const Patch& patch, const ReadingOptions& options, Networks& networks,
                       const Progress& progress) {
    return io::namingFile(patch.name, [&] {
        const cv::Mat swatch = rectify(picture, cornersOf(patch.corners));
        const Chart chart = chartOfSwatch(swatch, patch.grid(), options, networks, progress);
        return PatchReading{patch, chart, doubtsAbout(chart, swatch.size())};
    });
}

QJsonObject recordOfReading(ReadingOptions options, ChosenModels& models) {
    QJsonObject record = toJson(parametersOf(options));
    const auto note = [&](const char* key, Stage stage, const Model& model) {
        record[key] = QString("%1 (%2)").arg(models.nameOf(stage), model.fingerprint());
    };
    note("model", Stage::Front, models.networks().frontModel());
    if (options.stages == Stages::Both) {
        note("completion-model", Stage::Completion, models.networks().completionModel());
    }
    return record;
}

} // namespace

Corners cornersOf(const PatchCorners& corners) {
    return {corners[0], corners[1], corners[2], corners[3]};
}

cv::Mat pictureOfPatch(const cv::Mat& picture, const Patch& patch) {
    constexpr double mostPixels = 16e6;
    const double own = std::sqrt(std::min(cv::contourArea(patch.corners), mostPixels) / patch.grid().area());
    return rectify(picture, cornersOf(patch.corners), patch.grid(), std::clamp(cvCeil(own), 1, 48));
}

Task countingTask(Workspace& workspace, const QString& undoText, const Patch& patch) {
    const Specimen& specimen = workspace.project().specimens()[patch.specimen];
    return {specimen.name, [=, &workspace, load = workspace.loaderOf(specimen)](const Progress& progress) -> Commit {
                Patch counted = patch;
                const bool isCounted = countInto(counted, load(progress));
                return [=, &workspace]() mutable {
                    if (counted.id == Id<Patch>()) {
                        counted.name = unusedPatchName(workspace.project(), counted.specimen);
                    }
                    workspace.edit(undoText, workspace.project().patches(), {counted});
                    return isCounted ? QString()
                                     : Text::tr("No regular stitches could be counted. Enter the wales and courses.");
                };
            }};
}

Task readingTask(Workspace& workspace, const Specimen& specimen, ReadingOptions options,
                 const std::shared_ptr<ChosenModels>& models) {
    Project& project = workspace.project();
    const std::vector<Patch> marked = patchesOf(project, specimen.id);
    Patch whole = wholePatch(specimen, standardGrid);
    // A patch that only stood in for the photograph follows a region that is marked later.
    const bool needsWhole = marked.empty() || (marked.size() == 1 && isStandIn(project, marked.front()) &&
                                               marked.front().corners != whole.corners);
    whole.id = marked.empty() ? Id<Patch>() : marked.front().id;
    return {specimen.name, [=, &project, load = workspace.loaderOf(specimen)](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.size().area(), progress);
                const cv::Mat picture = load(progress.part(0.1));
                std::vector<Patch> patches = needsWhole ? std::vector{whole} : marked;
                if (needsWhole && !countInto(patches.front(), picture)) {
                    throw Error(Text::tr("No regular stitches could be counted. Mark the corners of a patch."));
                }
                std::vector<PatchReading> readings;
                for (const Patch& patch : patches) {
                    readings.push_back(readPatch(picture, patch, options, models->networks(),
                                                 progress.part(0.9 / std::ssize(patches))));
                }
                return [=, &project, record = recordOfReading(options, *models)]() mutable {
                    if (needsWhole) {
                        if (patchesOf(project, specimen.id) != marked) { // A person was quicker.
                            return QString();
                        }
                        readings.front().patch = project.patches().save({readings.front().patch}).front();
                    }
                    project.runs().add(specimen, analysisKey, record, packReadings(readings));
                    return QString();
                };
            }};
}

QStringList describeReading(const QJsonObject& record) {
    ReadingOptions options;
    setFromJson(parametersOf(options), record);
    QStringList lines = describeValues(parametersOf(options)) << Text::tr("Model: %1").arg(record["model"].toString());
    if (record.contains("completion-model")) {
        lines << Text::tr("Completion model: %1").arg(record["completion-model"].toString());
    }
    return lines;
}

} // namespace pickglass::knitting
