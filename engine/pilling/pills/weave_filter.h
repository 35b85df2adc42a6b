#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::pilling {

/// Takes weave, ribs and streaks out of a plane that has no lighting left. They stand in its spectrum as peaks and
/// rays, whereas scattered pills spread evenly round it; so no frequency may keep much more than its ring's median.
cv::Mat1f withoutWeave(const cv::Mat1f& plane, const Progress& progress);

} // namespace pickglass::pilling
