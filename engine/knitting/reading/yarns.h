#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace pickglass::knitting {

struct Yarns {
    std::vector<cv::Vec3b> colours; ///< RGB, the commonest first.
    cv::Mat1b ofStitch;
};

/// Finds one to four yarns in a picture that shows just the stitches of `isOpen`, which marks the cells through which
/// the backdrop may show. Without a `count`, it takes as many as have clearly different colours, and at least `fewest`.
Yarns findYarns(const cv::Mat& swatch, const cv::Mat1b& isOpen, std::optional<int> count = {}, int fewest = 1);

} // namespace pickglass::knitting
