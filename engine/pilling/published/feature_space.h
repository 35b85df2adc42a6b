#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::pilling {

/// Moves features to where the training rows have a mean of 0 and a mean squared length of 1. Every classifier's
/// constants are meant for that.
struct FeatureSpace {
    cv::Mat1f mean;
    double spread = 1;

    static FeatureSpace of(const cv::Mat1f& rows);
    void apply(cv::Mat1f& rows) const;
};

/// The dot product of every two rows. All classifiers learn from this alone, since the rows are far longer than many.
cv::Mat1f gramMatrix(const cv::Mat1f& rows, const Progress& progress);
/// Of one row with each of many.
cv::Mat1f productsWith(const cv::Mat1f& row, const cv::Mat1f& rows);
/// `weights` times `rows`.
cv::Mat1f combineRows(const cv::Mat1f& weights, const cv::Mat1f& rows);

} // namespace pickglass::pilling
