#pragma once

#include <opencv2/core/mat.hpp>

#include <span>

namespace pickglass::defects {

/// For each pair of columns of `counts`, the sum over the rows of f(a) + f(b) - f(a + b), where f is `xLogX`.
/// Only the part below the diagonal is meaningful. Vectorised for the processor at hand.
cv::Mat1d sumSharedBins(const cv::Mat1i& counts, std::span<const double> xLogX);

} // namespace pickglass::defects
