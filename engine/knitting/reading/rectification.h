#pragma once

#include <opencv2/core/mat.hpp>

#include <array>

namespace pickglass::knitting {

/// A swatch's top left, top right, bottom right and bottom left; the top was knitted last. A pixel's own top left
/// corner has whole coordinates.
using Corners = std::array<cv::Point2d, 4>;

Corners cornersOf(cv::Rect2d area);

/// Throws an Error unless they go clockwise round a convex patch of the picture.
void checkCorners(const Corners& corners, cv::Size picture);

/// The swatch as seen from straight above, about as sharp as in the photograph.
cv::Mat rectify(const cv::Mat& picture, const Corners& corners);

/// The same with a square of `pixelsPerStitch` for each stitch of `grid`, which is wales by courses.
cv::Mat rectify(const cv::Mat& picture, const Corners& corners, cv::Size grid, int pixelsPerStitch);

} // namespace pickglass::knitting
