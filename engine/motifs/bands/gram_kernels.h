#pragma once

#include <opencv2/core/mat.hpp>

namespace pickglass::motifs {

/// `addProducts` needs rows and columns in multiples of these.
constexpr int productRowMultiple = 12;
constexpr int productColumnMultiple = 256;

/// Adds the dot product of rows i and j to sums(i, j), at least wherever j <= i.
void addProducts(const cv::Mat1f& rows, cv::Mat1d& sums);

} // namespace pickglass::motifs
