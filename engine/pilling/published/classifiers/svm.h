#pragma once

#include "engine/core/progress.h"
#include "engine/pilling/published/classifiers/training_set.h"

namespace pickglass::pilling {

enum class Kernel { Linear, Polynomial, Rbf, Sigmoid };

/// A support vector machine for each pair of classes.
struct Svm {
    Kernel kernel = Kernel::Linear;
    cv::Mat1f vectors; ///< The support vectors. A linear machine's are summed into one for each pair.
    cv::Mat1f weights; ///< A row for each pair, and a column for each vector.
    cv::Mat1f biases;

    static Svm fit(const TrainingSet& set, Kernel kernel, double cost, const Progress& progress);
    [[nodiscard]] Supports supports(const cv::Mat1f& row, int classCount) const;
};

} // namespace pickglass::pilling
