#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::defects {

/// The regular weave in a plane: whatever stands out of its spectrum all over a region of the cloth.
cv::Mat1f regularWeave(const cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress);

} // namespace pickglass::defects
