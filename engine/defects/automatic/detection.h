#pragma once

#include "engine/defects/inspection.h"

namespace pickglass::defects {

/// The default method: predicts the cloth from itself, and looks for what is left over.
Detection detectFlaws(const cv::Mat& picture, const cv::Mat1b& cloth, float threshold, const Progress& progress);

} // namespace pickglass::defects
