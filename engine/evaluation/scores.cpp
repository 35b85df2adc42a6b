#include "engine/evaluation/scores.h"

#include "engine/core/pieces.h"

#include <opencv2/core.hpp>

namespace pickglass::evaluation {
namespace {

int countTouching(const std::vector<Piece>& pieces, const cv::Mat1b& other) {
    return static_cast<int>(std::ranges::count_if(
        pieces, [&](const Piece& piece) { return cv::countNonZero(piece.pixels & other(piece.bounds)) > 0; }));
}

FlawCounts countFlaws(const cv::Mat1b& result, const cv::Mat1b& truth, const Confusion& pixels) {
    const std::vector<Piece> flaws = piecesOf(truth);
    const std::vector<Piece> findings = piecesOf(result);
    const bool isDrowned = 10 * pixels.falseAlarms > pixels.falseAlarms + pixels.sound;
    return {static_cast<int>(flaws.size()), isDrowned ? 0 : countTouching(flaws, result),
            static_cast<int>(findings.size()) - countTouching(findings, truth)};
}

} // namespace

Scores score(const Prediction& prediction, const cv::Mat1b& truth, std::optional<cv::Rect> region) {
    const cv::Rect frame({}, truth.size());
    const cv::Rect area = region.value_or(frame) & frame;
    const cv::Mat1b result = prediction.mask(area);
    const Confusion pixels = comparePixels(result, truth(area));
    return {pixels,
            compareBlocks(result, truth(area), prediction.block.value_or(cv::Size(32, 32)), prediction.blockRule),
            countFlaws(result, truth(area), pixels)};
}

void Totals::add(const Scores& scores) {
    pooled.pixels += scores.pixels;
    pooled.blocks += scores.blocks;
    pooled.flaws.flaws += scores.flaws.flaws;
    pooled.flaws.found += scores.flaws.found;
    pooled.flaws.falseAlarms += scores.flaws.falseAlarms;
    if (scores.flaws.flaws > 0) {
        ++flawedPictures;
        foundPictures += scores.flaws.found > 0 ? 1 : 0;
        sumOfF1 += scores.pixels.f1().value_or(0);
        sumOfIou += scores.pixels.iou().value_or(0);
    } else {
        ++cleanPictures;
        flaggedCleanPictures += scores.flaws.falseAlarms > 0 ? 1 : 0;
    }
}

void TrialTotals::add(const Trial& trial) {
    totals.add(trial.scores);
    for (const auto& [sensitivity, scores] : trial.bySensitivity) {
        bySensitivity[sensitivity].add(scores);
    }
}

} // namespace pickglass::evaluation
