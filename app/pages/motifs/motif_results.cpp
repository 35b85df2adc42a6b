#include "app/pages/motifs/motif_results.h"

#include "engine/core/text.h"
#include "engine/motifs/record.h"
#include "engine/project/linked_cubes.h"

#include <opencv2/core.hpp>

namespace pickglass::motifs {
namespace {

evaluation::Prediction wholeMotifsOf(const Run& /*run*/, const RunOutput& output) {
    const Segmentation result = fromRecord(output);
    return {maskOf(result.motifs, result.size)};
}

cv::Mat1b keptMask(const RunOutput& output, const Review& review, const ClassNumbers& /*numbers*/) {
    const Segmentation result = fromRecord(output);
    return maskOf(result.motifs, result.size, keptMotifs(output.summary, review)) & 1;
}

/// The result leaves out what the region cuts off, so the truth must too.
cv::Mat1b wholeWithin(const cv::Mat1b& truth, const Specimen& specimen) {
    cv::Mat1b whole = truth.clone();
    for (const Piece& piece : specimen.region ? piecesOf(truth) : std::vector<Piece>()) {
        if ((piece.bounds & *specimen.region) != piece.bounds) {
            whole(piece.bounds).setTo(0, piece.pixels);
        }
    }
    return whole;
}

evaluation::Trial tryOnCube(const ProjectFolder& folder, const Specimen& specimen, const cv::Mat1b& truth,
                            const QJsonObject& options, const Progress& progress) {
    const Cube cube = cubeOf(folder, specimen, progress.part(0.2));
    Request request = requestFor(specimen, requestFromRecord(options).options);
    const auto scoreOf = [&](const Segmentation& result) {
        return evaluation::score({maskOf(result.motifs, result.size)}, truth, specimen.region);
    };
    const Segmentation own = segment(cube, request, progress.part(0.8));
    evaluation::Trial trial{scoreOf(own), {}};
    if (request.options.method == Method::Automatic) {
        trial.bySensitivity[request.options.sensitivity] = trial.scores;
        for (int& sensitivity = request.options.sensitivity = 0; sensitivity <= 100; sensitivity += 10) {
            trial.bySensitivity[sensitivity] = scoreOf(segment(cube, request, progress.part(0), own.workings));
        }
    }
    return trial;
}

} // namespace

bool holdsFor(const std::optional<Verdict>& verdict, bool isPartial) {
    return verdict && verdict->finding[partialKey].toBool(isPartial) == isPartial;
}

std::vector<bool> keptMotifs(const QJsonObject& summary, const Review& review) {
    std::vector<bool> kept = partialFromSummary(summary);
    for (size_t index = 0; index < kept.size(); ++index) {
        kept[index] =
            holdsFor(review.items.at(index).verdict, kept[index]) ? review.items[index].stands() : !kept[index];
    }
    return kept;
}

Request requestFor(const Specimen& specimen, const SegmentationOptions& options) {
    return {options, specimen.region, bandsFromText(specimen.excludedBands)};
}

MaskAnalysis maskAnalysis() {
    return {analysisKey, Settings::of<SegmentationOptions>, wholeMotifsOf, keptMask, tryOnCube, wholeWithin};
}

ResultsTable motifsTable(Project& project) {
    return {{Text::tr("State"), Text::tr("Settings"), Text::tr("Motif"), Text::tr("Kept"), Text::tr("Cut off"),
             Text::tr("Left (px)"), Text::tr("Top (px)"), Text::tr("Width (px)"), Text::tr("Height (px)"),
             Text::tr("Width (mm)"), Text::tr("Height (mm)")},
            [&project](const Specimen& specimen) {
                std::vector<io::CsvRow> rows;
                const Run* run = project.runs().current(specimen.id, analysisKey);
                if (!run) {
                    return rows;
                }
                const Review review = reviewOf(project, specimen, analysisKey);
                const QString state = review.confirmation ? Text::tr("Confirmed") : Text::tr("Not confirmed");
                const io::CsvRow shared{review.hasCurrentRun ? state : Text::tr("Out of date"),
                                        describeRequest(run->options).join(Text::tr("; "))};
                const std::vector<bool> kept = keptMotifs(run->summary, review);
                const std::vector<bool> partial = partialFromSummary(run->summary);
                const auto word = [](bool isSo) { return isSo ? Text::tr("yes") : Text::tr("no"); };
                const auto inMm = [&](int pixels) {
                    return specimen.scale ? std::optional(io::Decimal{specimen.scale->mm(pixels), 2}) : std::nullopt;
                };
                for (int index = 0; const cv::Rect box : run->findings) {
                    io::CsvRow& row = rows.emplace_back(shared);
                    row.insert(row.end(), {io::whole(index + 1), word(kept[index]), word(partial[index]),
                                           io::whole(box.x), io::whole(box.y), io::whole(box.width),
                                           io::whole(box.height), inMm(box.width), inMm(box.height)});
                    ++index;
                }
                return rows.empty() ? std::vector(1, shared) : rows;
            }};
}

} // namespace pickglass::motifs
