#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

/// From the samples in a file to the one kind of picture that the engine works on. For engine/io only.
namespace pickglass::io {

struct PixelFormat {
    bool isColour = false;
    bool hasAlpha = false;
    std::optional<int> bits;        ///< Where the file states that it uses fewer than its samples hold.
    std::vector<cv::Vec4b> palette; ///< RGBA; empty unless the samples are indices.

    [[nodiscard]] int bands() const { return (isColour ? 3 : 1) + (hasAlpha ? 1 : 0); }
};

cv::Mat toPicture(cv::Mat samples, const PixelFormat& format, const Progress& progress);
cv::Mat standUpright(cv::Mat picture, int exifOrientation);

} // namespace pickglass::io
