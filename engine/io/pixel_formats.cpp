#include "engine/io/pixel_formats.h"

#include "engine/core/parallel.h"
#include "engine/core/picture.h"

#include <opencv2/core.hpp>

#include <limits>

namespace pickglass::io {
namespace {

cv::Mat lookUp(const cv::Mat& indices, const std::vector<cv::Vec4b>& palette, const Progress& progress) {
    cv::Mat4b colours(indices.size());
    parallelRows(indices.size(), progress, [&](cv::Range rows) {
        cv::Mat1i band;
        indices.rowRange(rows).convertTo(band, CV_32S);
        std::transform(band.begin(), band.end(), colours[rows.start],
                       [&](size_t index) { return palette[std::min(index, palette.size() - 1)]; });
    });
    return colours;
}

/// Cameras put 10, 12 or 14 bits into a 16-bit file without saying so, and floats follow no rule at all.
double storedWhite(const cv::Mat& samples, std::optional<int> bits) {
    const bool isFloat = samples.depth() == CV_32F;
    if (bits && !isFloat) {
        return (1 << *bits) - 1;
    }
    if (samples.depth() == CV_8U) {
        return 255;
    }
    const double brightest = highestValue(samples);
    if (isFloat && brightest < 16) { // Reflectance, perhaps with highlights.
        return std::max(1.0, brightest);
    }
    for (const int depth : {8, 10, 12, 14, 16}) {
        if (brightest < (1 << depth)) {
            return (1 << depth) - 1;
        }
    }
    return brightest;
}

cv::Mat fillRange(cv::Mat samples, std::optional<int> bits) {
    if (samples.depth() == CV_32F) {
        cv::patchNaNs(samples, 0);
        cv::Mat values = samples.reshape(1);
        values.setTo(0, values > std::numeric_limits<float>::max());
    }
    const double white = storedWhite(samples, bits);
    const bool shallow = samples.depth() == CV_8U;
    const double gain = (shallow ? 255 : 65535) / white;
    if (gain != 1 || samples.depth() == CV_32F) {
        samples.convertTo(samples, shallow ? CV_8U : CV_16U, gain);
    }
    return samples;
}

cv::Mat overWhite(const cv::Mat& samples, std::optional<int> bits) {
    std::vector<cv::Mat> planes;
    cv::split(samples, planes);
    const cv::Mat alpha = fillRange(planes.back(), bits);
    planes.pop_back();
    cv::Mat picture;
    cv::merge(planes, picture);
    picture = fillRange(picture, bits);
    if (cv::countNonZero(~alpha) > 0) {
        cv::Mat cover;
        cv::merge(std::vector(planes.size(), alpha), cover);
        cv::multiply(~picture, cover, picture, 1 / whiteLevel(picture));
        picture = ~picture;
    }
    return picture;
}

} // namespace

cv::Mat toPicture(cv::Mat samples, const PixelFormat& format, const Progress& progress) {
    if (!format.palette.empty() && format.bands() == 1) {
        return overWhite(lookUp(samples, format.palette, progress), std::nullopt);
    }
    return format.hasAlpha ? overWhite(samples, format.bits) : fillRange(std::move(samples), format.bits);
}

cv::Mat standUpright(cv::Mat picture, int exifOrientation) {
    if (exifOrientation >= 5) {
        picture = picture.t();
    }
    constexpr int leftRight = 1;
    constexpr int upDown = 0;
    constexpr int both = -1;
    switch ((exifOrientation - 1) % 4) {
    case 1:
        cv::flip(picture, picture, leftRight);
        break;
    case 2:
        cv::flip(picture, picture, both);
        break;
    case 3:
        cv::flip(picture, picture, upDown);
        break;
    default:
        break;
    }
    return picture;
}

} // namespace pickglass::io
