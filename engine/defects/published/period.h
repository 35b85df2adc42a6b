#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace pickglass::defects {

struct PeriodCurve {
    /// The superposed distance matching function: the mean squared difference of every line from itself, by shift.
    std::vector<double> distances;
    /// Where its minima recur. Nothing if they do not, as along a stripe.
    std::optional<int> period;
};

/// Of the rows of an 8-bit picture, which gives the width of a repeat.
PeriodCurve periodAcross(const cv::Mat1b& grey);
/// Of its columns, which gives the height.
PeriodCurve periodDown(const cv::Mat1b& grey);

} // namespace pickglass::defects
