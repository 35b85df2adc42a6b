#include "engine/knitting/learning/prediction.h"

#include "engine/core/parallel.h"
#include "engine/core/tiles.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/learning/inputs.h"

#include <algorithm>

namespace pickglass::knitting {
namespace {

/// Fills `result` tile by tile, from what `work` makes of each tile with enough of its surroundings.
void inTiles(cv::Mat& result, const Progress& progress, const std::function<cv::Mat(cv::Rect)>& work) {
    constexpr int side = 64;
    constexpr int context = 12;
    const cv::Rect whole({}, result.size());
    const int across = (whole.width + side - 1) / side;
    parallelFor(across * ((whole.height + side - 1) / side), progress, [&](int index) {
        const cv::Rect tile = cv::Rect(index % across * side, index / across * side, side, side) & whole;
        const cv::Rect seen = grown(tile, context) & whole;
        work(seen)(tile - seen.tl()).copyTo(result(tile));
    });
}

FrontProbabilities mirroredProbabilities(const FrontProbabilities& probabilities) {
    FrontProbabilities mirror(probabilities.size());
    for (int y = 0; y < mirror.rows; ++y) {
        for (int x = 0; x < mirror.cols; ++x) {
            for (uchar label = 0; label < frontLabelCount; ++label) {
                mirror(y, x)[static_cast<int>(mirrored(FrontLabel{label}))] =
                    probabilities(y, mirror.cols - 1 - x)[label];
            }
        }
    }
    return mirror;
}

/// Where the network is torn, a stitch of the pattern is more use to the person who corrects the chart than a gap.
/// On held-out photographs this finds far more of the pattern than it loses of the ground.
void discountGround(FrontProbabilities& probabilities) {
    constexpr float discount = 1.6F;
    constexpr int knit = static_cast<int>(FrontLabel::FK);
    constexpr int purl = static_cast<int>(FrontLabel::BK);
    double knitLead = 0;
    for (const auto& cell : probabilities) {
        knitLead += cell[knit] - cell[purl];
    }
    const int ground = knitLead >= 0 ? knit : purl;
    for (auto& cell : probabilities) {
        const float taken = cell[ground] * (1 - 1 / discount);
        cell[ground] -= taken;
        cell /= 1 - taken;
    }
}

} // namespace

FrontProbabilities predictFront(const cv::Mat& picture, cv::Size grid, const Inference& network,
                                const Progress& progress) {
    const Planes planes = normalised(planesOf(picture, grid));
    FrontProbabilities probabilities(grid);
    inTiles(probabilities, progress, [&](cv::Rect cells) -> cv::Mat {
        const cv::Rect pixels(cells.tl() * pixelsPerStitch, cells.size() * pixelsPerStitch);
        const Planes seen{planes[0](pixels), planes[1](pixels)};
        Planes mirror;
        cv::flip(seen[0], mirror[0], 1);
        cv::flip(seen[1], mirror[1], 1);
        tensors::FloatArray views;
        appendPlanes(views, seen);
        appendPlanes(views, mirror);
        const tensors::FloatArray answers = network(std::move(views), progress);
        return (entryOf(answers, 0) + mirroredProbabilities(entryOf(answers, 1))) / 2;
    });
    discountGround(probabilities);
    return probabilities;
}

cv::Mat1b predictComplete(const Chart& chart, const Inference& network, const Progress& progress) {
    cv::Mat1b labels(chart.size());
    inTiles(labels, progress, [&](cv::Rect cells) {
        tensors::FloatArray input;
        appendPlanes(input, completionPlanesOf(cropped(chart, cells)));
        const cv::Mat_<cv::Vec<float, completeLabelCount>> probabilities =
            entryOf(network(std::move(input), progress), 0);
        cv::Mat1b likeliest(cells.size());
        std::transform(probabilities.begin(), probabilities.end(), likeliest.begin(), [](const auto& cell) {
            return static_cast<uchar>(std::ranges::max_element(cell.val) - std::begin(cell.val));
        });
        return likeliest;
    });
    return labels;
}

} // namespace pickglass::knitting
