#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace pickglass::pilling {

/// Where a specimen lies on its backdrop, in pixels of the picture.
struct SpecimenOutline {
    std::vector<cv::Point2f> hull; ///< Without loose threads and pen marks.
    /// If it is round. A camera that looks at a slant shortens one axis, so the longer is the diameter.
    std::optional<cv::RotatedRect> disc;
};

/// Nothing if the picture is all cloth.
std::optional<SpecimenOutline> findSpecimen(const cv::Mat& picture);

} // namespace pickglass::pilling
