#include "engine/knitting/chart/repair.h"

#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/syntax.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pickglass::knitting {
namespace {

using LabelScores = cv::Vec<float, frontLabelCount>; // Logarithms of probabilities.
constexpr float impossible = -std::numeric_limits<float>::infinity();

/// What a row's search must remember of the cells so far: the last label, and for half a cable, how wide it is.
struct RowState {
    FrontLabel label;
    int width = 1;
    std::vector<int> predecessors;
};

bool mayFollow(const RowState& left, const RowState& right) {
    using enum FrontLabel;
    if (right.width > 1) {
        return left.label == right.label && left.width + 1 == right.width;
    }
    return (left.label == XR) == (right.label == XL) && mayNeighbour(right.label, {-1, 0}, left.label);
}

std::vector<RowState> makeRowStates() {
    using enum FrontLabel;
    std::vector<RowState> states{{FK}, {BK}, {T}, {H}, {M}, {VR}, {VL}};
    for (int width = 1; width <= widestCableHalf; ++width) {
        states.insert(states.end(), {{XR, width}, {XL, width}});
    }
    for (RowState& state : states) {
        for (int left = 0; left < std::ssize(states); ++left) {
            if (mayFollow(states[left], state)) {
                state.predecessors.push_back(left);
            }
        }
    }
    return states;
}

bool fitsRow(FrontLabel label, const cv::Mat1b& labels, cv::Point cell, int dy) {
    return std::ranges::all_of(std::array{-1, 0, 1}, [&](int dx) {
        const cv::Point other = cell + cv::Point(dx, dy);
        return !cv::Rect({}, labels.size()).contains(other) || mayNeighbour(label, {dx, dy}, FrontLabel{labels(other)});
    });
}

/// Writes the best row that fits the row below, and if `heedsAbove`, the row above, by Viterbi's method. There always
/// is one: T above H and M and FK elsewhere fit any valid row below, and a row that fitted both still does.
void chooseRow(const LabelScores* scores, int y, bool heedsAbove, cv::Mat1b& labels) {
    static const std::vector<RowState> states = makeRowStates();
    const int count = static_cast<int>(states.size());
    cv::Mat1f best(labels.cols + 2, count, impossible); // With a knit stitch beyond each edge.
    cv::Mat1i from(best.size(), 0);
    best(0, 0) = 0;
    for (int x = 0; x <= labels.cols; ++x) {
        for (int state = 0; state < count; ++state) {
            const FrontLabel label = states[state].label;
            const bool isInside = x < labels.cols;
            if (isInside &&
                (!fitsRow(label, labels, {x, y}, 1) || (heedsAbove && !fitsRow(label, labels, {x, y}, -1)))) {
                continue;
            }
            from(x + 1, state) =
                std::ranges::max(states[state].predecessors, {}, [&](int left) { return best(x, left); });
            best(x + 1, state) = best(x, from(x + 1, state)) + (isInside ? scores[x][static_cast<int>(label)] : 0);
        }
    }
    for (int x = labels.cols - 1, state = 0; x >= 0; --x) {
        state = from(x + 2, state);
        labels(y, x) = static_cast<uchar>(states[state].label);
    }
}

/// Adds to each label's score the best that its wale can do above it, so that a row is not chosen short-sightedly.
cv::Mat_<LabelScores> lookingUp(const cv::Mat_<LabelScores>& scores) {
    std::vector<std::pair<uchar, uchar>> pairs;
    for (uchar label = 0; label < frontLabelCount; ++label) {
        for (uchar above = 0; above < frontLabelCount; ++above) {
            if (mayNeighbour(FrontLabel{label}, {0, -1}, FrontLabel{above})) {
                pairs.emplace_back(label, above);
            }
        }
    }
    cv::Mat_<LabelScores> totals = scores.clone();
    for (int y = 1; y < totals.rows; ++y) {
        for (int x = 0; x < totals.cols; ++x) {
            LabelScores bestAbove = LabelScores::all(impossible);
            for (const auto& [label, above] : pairs) {
                bestAbove[label] = std::max(bestAbove[label], totals(y - 1, x)[above]);
            }
            totals(y, x) += bestAbove - LabelScores::all(*std::ranges::max_element(bestAbove.val));
        }
    }
    return totals;
}

cv::Mat1b likeliestValidLabels(const FrontProbabilities& probabilities) {
    cv::Mat_<LabelScores> scores = probabilities.clone();
    for (LabelScores& cell : scores) {
        for (float& score : cell.val) {
            score = std::log(score > 1e-6F ? std::min(score, 1.0F) : 1e-6F);
        }
    }
    const cv::Mat_<LabelScores> totals = lookingUp(scores);
    cv::Mat1b labels = cv::Mat1b::zeros(scores.size());
    for (int y = labels.rows - 1; y >= 0; --y) {
        chooseRow(totals[y], y, false, labels);
    }
    for (int y = 0; y < labels.rows; ++y) { // The rows above may not have turned out as hoped.
        chooseRow(scores[y], y, true, labels);
    }
    return labels;
}

} // namespace

Chart likeliestChart(const FrontProbabilities& probabilities, YarnType yarnType) {
    cv::Mat1b likeliest(probabilities.size());
    std::transform(probabilities.begin(), probabilities.end(), likeliest.begin(), [](const LabelScores& cell) {
        return static_cast<uchar>(std::ranges::max_element(cell.val) - std::begin(cell.val));
    });
    Chart chart = chartFrom(likeliest, LabelSet::Front, yarnType);
    if (!faultsOf(chart).empty()) {
        chart = chartFrom(likeliestValidLabels(probabilities), LabelSet::Front, yarnType);
    }
    for (int y = 0; y < chart.rows(); ++y) {
        for (int x = 0; x < chart.columns(); ++x) {
            Stitch& stitch = chart[{x, y}];
            const int label = stitch.label(LabelSet::Front);
            stitch.confidence = cv::saturate_cast<uchar>(100 * std::min(probabilities(y, x)[label], 1.0F));
            stitch.isRepaired = label != likeliest(y, x);
        }
    }
    return chart;
}

} // namespace pickglass::knitting
