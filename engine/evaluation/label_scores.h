#pragma once

#include "engine/evaluation/figures.h"

namespace pickglass::evaluation {

/// How answers compare with the truth where each cell has one of several labels.
class LabelConfusion {
public:
    explicit LabelConfusion(int labelCount) : labelCount_(labelCount), counts_(labelCount * labelCount) {}

    /// Of one size, and holding labels' numbers.
    void add(const cv::Mat1b& answer, const cv::Mat1b& truth);

    [[nodiscard]] int labelCount() const { return labelCount_; }
    [[nodiscard]] std::int64_t count(int truth, int answer) const { return counts_[truth * labelCount_ + answer]; }
    /// One label against all the others.
    [[nodiscard]] Confusion of(int label) const;

    [[nodiscard]] Share accuracy() const;
    /// Over the cells that do not hold the commonest label of their own true chart.
    [[nodiscard]] Share foregroundAccuracy() const { return shareOf(foregroundHits_, foreground_); }
    /// Means over the labels that occur in the truth: by their numbers of cells, and each alike.
    [[nodiscard]] Share weightedF1() const { return meanF1(true); }
    [[nodiscard]] Share macroF1() const { return meanF1(false); }

private:
    [[nodiscard]] Share meanF1(bool isWeighted) const;

    int labelCount_;
    std::vector<std::int64_t> counts_;
    std::int64_t foreground_ = 0;
    std::int64_t foregroundHits_ = 0;
};

std::vector<Figure> figuresOf(const LabelConfusion& confusion);

} // namespace pickglass::evaluation
