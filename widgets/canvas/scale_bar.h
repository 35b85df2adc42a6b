#pragma once

#include "engine/core/scale.h"
#include "widgets/canvas/viewport.h"

class QPainter;

namespace pickglass {

/// A bar of a round length at the bottom left: in millimetres, or without a scale, in pixels.
void paintScaleBar(QPainter& painter, const Viewport& viewport, const std::optional<Scale>& scale);

} // namespace pickglass
