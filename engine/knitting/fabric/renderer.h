#pragma once

#include "engine/core/progress.h"
#include "engine/knitting/chart/chart.h"
#include "engine/knitting/fabric/look.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::knitting {

/// A chart as a camera would see its fabric once rectified: 8-bit RGB, with a square of `pixelsPerStitch` for each cell
/// of `area`, or of the whole chart. Any chart can be drawn, valid or not. One look gives one picture.
cv::Mat3b renderFabric(const Chart& chart, int pixelsPerStitch, const Look& look = {}, const Progress& progress = {},
                       std::optional<cv::Rect> area = {});

/// A `pixelsPerStitch` at which a chart of this size is drawn in a moment.
int previewPixelsPerStitch(cv::Size chart);

} // namespace pickglass::knitting
