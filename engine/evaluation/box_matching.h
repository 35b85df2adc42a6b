#pragma once

#include <opencv2/core/types.hpp>

#include <optional>
#include <vector>

namespace pickglass::evaluation {

/// For each of `boxes`, the one among `others` that marks the same thing, if any does: the two share at least a third
/// of what they cover together. None is matched twice, and the closest pairs go first.
std::vector<std::optional<int>> matchBoxes(const std::vector<cv::Rect>& boxes, const std::vector<cv::Rect>& others);

} // namespace pickglass::evaluation
