#pragma once

#include "engine/knitting/chart/chart.h"
#include "engine/tensors/messages.h"

#include <opencv2/core/mat.hpp>

#include <array>
#include <span>

/// What the networks are shown, in training and in use. Models depend on it: a change needs a new model format.
namespace pickglass::knitting {

using tensors::pixelsPerStitch;
constexpr int patchSide = 20; ///< Of the standard patch, in stitches.

/// Lightness, and how much of the fabric's own hue each pixel has, which tells a hole from yarn that is as light.
/// Neither depends on which hue that is.
using Planes = std::array<cv::Mat1f, tensors::picturePlanes>;

/// By the filter that keeps most of the loops, in each direction.
cv::Mat resizedSharply(const cv::Mat& picture, cv::Size size);

/// Both take a picture that shows just the stitches of `grid`, at any size.
cv::Mat atNetworkSize(const cv::Mat& picture, cv::Size grid);
Planes planesOf(const cv::Mat& picture, cv::Size grid);

/// Without the level and the contrast of each neighbourhood, so that exposure and uneven light do not matter.
Planes normalised(const Planes& planes);

std::vector<cv::Mat1f> completionPlanesOf(const Chart& chart);

/// Adds one entry to a batch: batch, plane, row, column.
void appendPlanes(tensors::FloatArray& batch, std::span<const cv::Mat1f> planes);
/// Adds one entry to a batch: batch, row, column.
void appendCells(tensors::FloatArray& batch, const cv::Mat1f& cells);

/// One entry of a batch, with a channel for each plane.
cv::Mat entryOf(const tensors::FloatArray& batch, int index);

} // namespace pickglass::knitting
