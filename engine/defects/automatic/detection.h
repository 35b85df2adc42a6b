#pragma once

#include "engine/defects/inspection.h"

namespace pickglass::defects {

/// The default method. It learns sound cloth from the picture itself.
Detector surveyCloth(const cv::Mat& picture, const cv::Mat1b& cloth, const Progress& progress);

} // namespace pickglass::defects
