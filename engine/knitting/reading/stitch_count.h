#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace pickglass::knitting {

/// The wales and courses of a rectified swatch, from the lattice that its loops make; nothing if it shows none. It is
/// an estimate for a person to check: ribs hide wales, and ridges hide courses. The standard patch is preferred where
/// it fits nearly as well.
std::optional<cv::Size> countStitches(const cv::Mat& swatch);

} // namespace pickglass::knitting
