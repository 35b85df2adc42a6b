#pragma once

#include "engine/core/progress.h"
#include "engine/pilling/published/classifiers/training_set.h"

namespace pickglass::pilling {

/// The paper's backpropagation network: 200 hidden sigmoid nodes, and an output node for each class.
struct Perceptron {
    cv::Mat1f hidden; ///< A row of weights for each node.
    cv::Mat1f biases; ///< Fixed. They stand in for what centring the features takes from the paper's sums.
    cv::Mat1f output;

    static Perceptron fit(const TrainingSet& set, int seed, const Progress& progress);
    [[nodiscard]] Supports supports(const cv::Mat1f& row) const;
};

} // namespace pickglass::pilling
