#pragma once

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

namespace pickglass::defects {

/// Jensen-Shannon distances between the grey-level co-occurrence matrices (GLCMs) of blocks of one size.
class BlockComparer {
public:
    explicit BlockComparer(cv::Size block);

    /// The symmetric matrix of sqrt(sum p ln(2p / (p + q)) + q ln(2q / (p + q))), where p and q are the normalised
    /// GLCMs, at 64 levels and over eight directions, of the blocks of `grey` with these top left `corners`.
    [[nodiscard]] cv::Mat1d distances(const cv::Mat1b& grey, std::span<const cv::Point> corners) const;

private:
    cv::Size block_;
    int pairs_;
    std::vector<double> xLogX_; ///< Counts are whole numbers with one total, so every logarithm is a look-up.
};

} // namespace pickglass::defects
