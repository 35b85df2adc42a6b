#pragma once

#include <opencv2/core/mat.hpp>

#include <array>

/// The inner loops of the PCA network, vectorised for the processor at hand.
namespace pickglass::pilling {

constexpr int filterCount = 8;
/// The kernels read and write up to this many values past the end of a row.
constexpr int filterOverrun = 16;

/// Whether a filter, as a column, is the same after half a turn. An odd one changes its sign.
bool isEven(const cv::Mat1f& filter);

/// `taps` has a row for each place in the patch and a column for each filter: the even ones, and then the odd.
/// `padded` reaches half a patch beyond the results on every side.
void filterWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, std::array<cv::Mat1f, filterCount>& responses);
/// The same, keeping only whether each response is positive, as a bit.
void hashWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Mat1b& codes);

} // namespace pickglass::pilling
