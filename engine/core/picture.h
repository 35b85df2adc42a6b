#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

/// A picture is an upright cv::Mat of 8 or 16 bits, grey or RGB, whose white is the type's largest value.
/// A mask is a cv::Mat1b of 0 and 255.
namespace pickglass {

constexpr int smallestPictureSide = 32;

double whiteLevel(const cv::Mat& picture);
cv::Mat toGrey(const cv::Mat& picture);
cv::Mat toEightBits(const cv::Mat& picture);
cv::Mat3b toEightBitRgb(const cv::Mat& picture);
/// Of any channel.
double highestValue(const cv::Mat& picture);

cv::Mat turnedClockwise(const cv::Mat& picture, int quarterTurns);

/// Shrinks a picture so that its longer side is at most `side`. A smaller one is returned as it is.
cv::Mat shrinkToFit(const cv::Mat& picture, int side);

/// The light of a camera set-up, from its picture of a blank card. It is tiny, since the card's grain is not wanted.
cv::Mat measureFlatField(const cv::Mat& card);

/// Evens out that light in a picture from the same set-up.
cv::Mat applyFlatField(const cv::Mat& picture, const cv::Mat& flatField, const Progress& progress = {});

} // namespace pickglass
