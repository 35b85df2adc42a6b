#pragma once

#include <opencv2/core/mat.hpp>

namespace pickglass {

enum class Products { All, LowerTriangle };

/// Adds the dot product of row i of `rows` and row j of `others` to sums(i, j).
void addProducts(const cv::Mat1f& rows, const cv::Mat1f& others, cv::Mat1d& sums, Products wanted = Products::All);

float dotProduct(const float* one, const float* other, int length);

} // namespace pickglass
