#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <optional>

namespace pickglass {

struct RepeatSize {
    cv::Size2d cell;     ///< Any rectangle of this size holds one whole repeat, however the pattern lies.
    double variance = 0; ///< How much of the plane's variance recurs.

    [[nodiscard]] double longerSide() const { return std::max(cell.width, cell.height); }
};

/// From the peaks of the autocorrelation at every scale. Nothing for plain cloth, or for a bare fine weave.
std::optional<RepeatSize> findRepeatSize(const cv::Mat1f& plane, const Progress& progress);

} // namespace pickglass
