#include "engine/texture/planes.h"

#include "engine/core/picture.h"
#include "engine/core/statistics.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace pickglass {
namespace {

/// Keeps the noise of the darkest parts from being magnified without bound.
constexpr double blackOffset = 0.06;

cv::Mat logOf(const cv::Mat& picture) {
    cv::Mat values;
    picture.convertTo(values, CV_32F, 1 / whiteLevel(picture), blackOffset);
    cv::log(values, values);
    return values;
}

} // namespace

cv::Mat1f logBrightness(const cv::Mat& picture, const Progress& progress) {
    cv::Mat1f plane(picture.size());
    parallelRows(picture.size(), progress,
                 [&](cv::Range rows) { logOf(toGrey(picture.rowRange(rows))).copyTo(plane.rowRange(rows)); });
    return plane;
}

std::vector<cv::Mat1f> logChroma(const cv::Mat& picture, const Progress& progress) {
    if (picture.channels() == 1) {
        return {};
    }
    cv::Mat half;
    cv::resize(picture(cv::Rect(0, 0, picture.cols / 2 * 2, picture.rows / 2 * 2)), half, {}, 0.5, 0.5, cv::INTER_AREA);
    std::vector<cv::Mat1f> planes{cv::Mat1f(half.size()), cv::Mat1f(half.size())};
    parallelRows(half.size(), progress, [&](cv::Range rows) {
        const cv::Mat colours = logOf(half.rowRange(rows));
        cv::transform(colours, planes[0].rowRange(rows), cv::Matx13f(1, -1, 0));
        cv::transform(colours, planes[1].rowRange(rows), cv::Matx13f(-0.5F, -0.5F, 1));
    });
    std::erase_if(planes, [](const cv::Mat1f& plane) { return cv::norm(plane, cv::NORM_INF) < 1e-4; });
    return planes;
}

cv::Mat1f highPass(const cv::Mat1f& plane, double sigma, const Progress& progress) {
    cv::Mat1f result = blurred(plane, sigma, progress);
    changeEach(
        result, progress, [](float& smooth, float value) { smooth = value - smooth; }, plane);
    return result;
}

void fillBackdrop(cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress) {
    if (static_cast<size_t>(cv::countNonZero(cloth)) == cloth.total()) {
        return;
    }
    constexpr double reach = 12;
    constexpr float weightOfMean = 1e-3F; // Takes over where no cloth is near.
    std::vector<float> samples = sampleCloth(plane, cloth);
    const float mean = median(samples);
    changeEach(
        plane, progress, [](float& value, uchar isCloth) { value = isCloth != 0 ? value : 0; }, cloth);
    cv::Mat1f weight;
    cloth.convertTo(weight, CV_32F, 1.0 / 255, weightOfMean);
    weight = blurred(weight, reach, progress);
    changeEach(
        plane, progress,
        [mean](float& value, uchar isCloth, float nearby, float share) {
            value = isCloth != 0 ? value : (nearby + weightOfMean * mean) / share;
        },
        cloth, blurred(plane, reach, progress), weight);
}

cv::Mat1b resizedMask(const cv::Mat1b& mask, cv::Size size) {
    if (mask.size() == size) {
        return mask;
    }
    cv::Mat1b resized;
    cv::resize(mask, resized, size, 0, 0, cv::INTER_NEAREST_EXACT);
    return resized;
}

std::vector<float> sampleCloth(const cv::Mat1f& plane, const cv::Mat1b& cloth, int count) {
    const auto total = static_cast<int>(plane.total());
    int step = std::max(1, total / count);
    while (std::gcd(step, plane.cols) != 1) { // Else the samples would stand in a few columns.
        ++step;
    }
    std::vector<float> samples;
    samples.reserve(total / step + 1);
    for (int y = 0, x = 0; y < plane.rows; ++y, x -= plane.cols) {
        for (; x < plane.cols; x += step) {
            if (cloth(y, x) != 0) {
                samples.push_back(plane(y, x));
            }
        }
    }
    return samples;
}

} // namespace pickglass
