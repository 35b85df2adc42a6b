#pragma once

#include "engine/knitting/chart/repair.h"
#include "engine/knitting/learning/networks.h"

/// The two stages, for a chart of any size.
namespace pickglass::knitting {

/// `picture` shows just the stitches of `grid`.
FrontProbabilities predictFront(const cv::Mat& picture, cv::Size grid, const Inference& network,
                                const Progress& progress = {});

/// The likeliest complete label of each cell, from the front labels and the yarn type.
cv::Mat1b predictComplete(const Chart& chart, const Inference& network, const Progress& progress = {});

} // namespace pickglass::knitting
