#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace pickglass::pilling {

struct TrainingSet {
    cv::Mat1f rows; ///< In their FeatureSpace.
    cv::Mat1f gram;
    std::vector<int> classes; ///< From 0, each at least once.
    int classCount = 0;
};

/// How strongly a classifier holds each class, from 0 to 1.
using Supports = std::vector<float>;

} // namespace pickglass::pilling
