#pragma once

#include "engine/defects/automatic/standards.h"

namespace pickglass::defects {

/// How much `contrast` varies on sound cloth, as a standard deviation. There is one value for each region of the
/// picture, since focus and light vary over a large photograph; all are infinite if there is too little cloth to tell.
cv::Mat1f noiseLevels(const cv::Mat1f& contrast, const cv::Mat1b& cloth, const Standard& standard,
                      const Progress& progress);

} // namespace pickglass::defects
