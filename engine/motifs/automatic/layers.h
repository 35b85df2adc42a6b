#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

/// Several continuous planes of one size, which give each pixel a vector.
namespace pickglass::motifs {

using Layers = std::vector<cv::Mat1f>;

Layers eachOf(const Layers& layers, const Progress& progress, const std::function<cv::Mat1f(const cv::Mat1f&)>& change);
Layers blurredLayers(const Layers& layers, double sigma, const Progress& progress);
/// Layer i of the result is the sum of `weights(i, j)` times layer j.
Layers mixed(const Layers& layers, const cv::Mat1f& weights, const Progress& progress);
cv::Mat1f lengthOf(const Layers& layers);

/// A row for each of up to some thousands of pixels, spread evenly over `mask`.
cv::Mat1f samplesOf(const Layers& layers, const cv::Mat1b& mask);
float medianOf(const cv::Mat1f& plane, const cv::Mat1b& mask);

struct Spread {
    cv::Mat1d mean; ///< A row.
    cv::Mat1d covariance;
};
/// Of at least one sample.
Spread spreadOf(const cv::Mat1f& samples);

/// Fills in what the pixels of `known` say that a plane is round about, over `sigma`, and further off where they are
/// few.
class LocalLevel {
public:
    LocalLevel(const cv::Mat1b& known, double sigma);
    [[nodiscard]] cv::Mat1f of(const cv::Mat1f& plane) const;

private:
    [[nodiscard]] cv::Mat1f shrunk(const cv::Mat1f& plane) const;

    cv::Mat1f weight_;
    cv::Size cells_;
    cv::Mat1f near_;
    cv::Mat1f far_;
    double total_;
};

cv::Mat1b grownBy(const cv::Mat1b& mask, int radius);
cv::Mat1b withoutSpecks(const cv::Mat1b& mask, int smallestArea);

} // namespace pickglass::motifs
