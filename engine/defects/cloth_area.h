#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::defects {

/// The mask of the cloth in a picture, without backdrop and selvedge. With no backdrop, all of it is cloth.
cv::Mat1b findCloth(const cv::Mat& picture, const Progress& progress = {});

} // namespace pickglass::defects
