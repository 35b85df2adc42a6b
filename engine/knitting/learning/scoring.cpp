#include "engine/knitting/learning/scoring.h"

#include "engine/core/text.h"
#include "engine/evaluation/label_scores.h"
#include "engine/knitting/learning/prediction.h"

#include <algorithm>
#include <array>

namespace pickglass::knitting {
namespace {

/// Kaspar et al.'s measure: without the outermost cells and the commonest label, at the best of nine placings.
evaluation::Share shiftedForeground(const cv::Mat1b& answer, const cv::Mat1b& truth) {
    if (std::min(truth.rows, truth.cols) < 3) {
        return {};
    }
    std::array<int, frontLabelCount> counts{};
    for (const uchar label : truth) {
        ++counts[label];
    }
    const cv::Rect inner(1, 1, truth.cols - 2, truth.rows - 2);
    const cv::Mat isForeground = truth(inner) != static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    int hits = 0;
    for (int place = 0; place < 9; ++place) {
        const cv::Mat agrees = answer(inner + cv::Point(place % 3 - 1, place / 3 - 1)) == truth(inner);
        hits = std::max(hits, cv::countNonZero(agrees & isForeground));
    }
    return evaluation::shareOf(hits, cv::countNonZero(isForeground));
}

} // namespace

std::vector<evaluation::Figure> scoreNetwork(std::span<const LabelledSwatch> swatches, Architecture architecture,
                                             const Inference& network, const Progress& progress) {
    const Progress each = progress.part(1.0 / static_cast<double>(swatches.size()));
    if (architecture == Architecture::Completion) {
        evaluation::LabelConfusion confusion(completeLabelCount);
        for (const LabelledSwatch& swatch : swatches) {
            confusion.add(predictComplete(swatch.chart, network, each), labelsOf(swatch.chart, LabelSet::Complete));
        }
        return figuresOf(confusion);
    }
    evaluation::LabelConfusion confusion(frontLabelCount);
    std::vector<double> shifted;
    for (const auto& [design, picture, chart] : swatches) {
        const cv::Mat1b answer = labelsOf(
            likeliestChart(predictFront(picture, chart.size(), network, each), chart.yarnType), LabelSet::Front);
        const cv::Mat1b truth = labelsOf(chart, LabelSet::Front);
        confusion.add(answer, truth);
        if (const evaluation::Share share = shiftedForeground(answer, truth)) {
            shifted.push_back(*share);
        }
    }
    std::vector<evaluation::Figure> figures = figuresOf(confusion);
    figures.push_back({"shifted_foreground", Text::tr("Foreground accuracy, best of nine shifts"),
                       shifted.empty() ? evaluation::Share() : cv::mean(shifted)[0]});
    return figures;
}

} // namespace pickglass::knitting
