#pragma once

#include "engine/pilling/published/classifiers/training_set.h"

namespace pickglass::pilling {

struct Neighbours {
    cv::Mat1f rows;
    cv::Mat1i classes;
    int count = 2;

    /// k-NN. A tie goes to the class of the nearest.
    [[nodiscard]] Supports byVote(const cv::Mat1f& row, int classCount) const;
    /// Enhanced k-NN: among the neighbours, the class whose centroid moves least when the row joins it.
    [[nodiscard]] Supports byCentroidShift(const cv::Mat1f& row, int classCount) const;

private:
    /// Nearest first.
    [[nodiscard]] std::vector<int> nearest(const cv::Mat1f& row) const;
};

} // namespace pickglass::pilling
