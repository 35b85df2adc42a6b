#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

/// Smoothing and resizing of float planes. Unlike OpenCV's, these work in bands: on all threads, and cancellably.
namespace pickglass {

/// Linear interpolation when enlarging, and an average under a tent as wide as two new pixels when shrinking.
cv::Mat1f resampled(const cv::Mat1f& plane, cv::Size size, const Progress& progress = {});

/// Only these rows of `resampled`, for a caller that has no use for all of it at once.
cv::Mat1f resampledRows(const cv::Mat1f& plane, cv::Size size, cv::Range rows);

/// A Gaussian blur, near enough, whose cost does not grow with `sigma`.
cv::Mat1f blurred(const cv::Mat1f& plane, double sigma, const Progress& progress = {});

} // namespace pickglass
