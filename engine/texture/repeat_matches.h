#pragma once

#include "engine/core/progress.h"
#include "engine/texture/repeat_kernels.h"

#include <opencv2/core/mat.hpp>

#include <array>
#include <vector>

namespace pickglass {

/// The places where one piece of cloth recurs, as shifts in units of the grid's blocks.
struct Copies {
    std::array<cv::Point2f, mostCopies> shifts;
    int count = 0;
};

/// The copies of each block of a grid that covers the picture.
struct RepeatMatches {
    cv::Size grid;
    std::vector<Copies> copies; ///< Row by row.

    [[nodiscard]] const Copies& at(int column, int row) const { return copies[row * grid.width + column]; }
};

/// Searches cells of one repeat's size all round each block, and takes the best match in each. No lattice is
/// assumed, so sag, skew and stripes need no special care. `pattern` has no lighting left in it.
RepeatMatches matchRepeats(const cv::Mat1f& pattern, const cv::Mat1b& cloth, cv::Size2d cell, const Progress& progress);

/// What each pixel would be if it were like its copies. One that has none stays as it is.
/// `plane` shows the same cloth as the matches, at any size.
cv::Mat1f medianOfRepeats(const cv::Mat1f& plane, const cv::Mat1b& cloth, const RepeatMatches& matches,
                          const Progress& progress);

} // namespace pickglass
