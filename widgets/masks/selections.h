#pragma once

#include "engine/core/pieces.h"

#include <QPolygonF>

/// The areas that the mask tools fill. Each is empty if it lies outside the picture.
namespace pickglass {

Piece insidePolygon(const QPolygonF& corners, cv::Size picture);

/// The pixels of one class, or of none, that hang together with `seed`.
Piece sameClassAround(const cv::Mat1b& mask, cv::Point seed);

/// What hangs together with `seed` within `view` and differs from it by at most `tolerance` of 255, with all that
/// it encloses. It looks at the cloth about as finely as a screen shows `view`, and not at single threads.
Piece sameColourAround(const cv::Mat& picture, cv::Rect view, cv::Point seed, int tolerance);

} // namespace pickglass
