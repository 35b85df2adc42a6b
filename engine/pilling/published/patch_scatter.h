#pragma once

#include <opencv2/core/mat.hpp>

namespace pickglass::pilling {

/// The sum of p pᵀ over every square patch p that lies within the plane, each less its own mean.
cv::Mat1d patchScatter(const cv::Mat& plane, int side);

} // namespace pickglass::pilling
