#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace pickglass {

/// Pixels of a mask that hang together, if only by a corner.
struct Piece {
    cv::Rect bounds;
    cv::Mat1b pixels; ///< A mask of the size of `bounds`.
};

/// From the top down. Costs little more than a look at each pixel, and no picture of labels.
std::vector<Piece> piecesOf(const cv::Mat1b& mask);

/// The mask with everything that it encloses.
cv::Mat1b withHolesFilled(const cv::Mat1b& mask);

} // namespace pickglass
