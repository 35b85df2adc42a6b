#pragma once

#include "engine/core/progress.h"
#include "engine/pilling/published/filter_kernels.h"

#include <span>
#include <vector>

namespace pickglass::pilling {

/// The paper's feature extractor: two stages of principal components, binary hashing and block histograms.
/// It takes grey pictures of any depth.
struct PcaNetwork {
    static constexpr int codeCount = 1 << filterCount;
    static constexpr int featuresPerBlock = filterCount * codeCount;

    /// A column for each filter.
    cv::Mat1f first;
    cv::Mat1f second;

    static PcaNetwork learn(std::span<const cv::Mat> pictures, int patchSide, const Progress& progress);

    [[nodiscard]] int patchSide() const;
    [[nodiscard]] std::array<cv::Mat1f, filterCount> responses(const cv::Mat& picture) const;
    /// For each response of the first stage, the signs of the second's.
    [[nodiscard]] std::array<cv::Mat1b, filterCount> codes(const cv::Mat& picture) const;
    /// One row: the square roots of the shares of each code, in each block.
    [[nodiscard]] cv::Mat1f features(const cv::Mat& picture, std::span<const cv::Rect> blocks) const;
};

/// `count` by `count` equal blocks.
std::vector<cv::Rect> blocksOf(cv::Size size, int count);

} // namespace pickglass::pilling
