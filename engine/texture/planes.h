#pragma once

#include "engine/core/parallel.h"
#include "engine/core/resampling.h"

#include <opencv2/core/mat.hpp>

#include <vector>

/// A plane is one quantity at each pixel. A `cloth` mask has the plane's size and is white on cloth.
namespace pickglass {

/// The logarithm makes a flaw's contrast the same under bright light and dim.
cv::Mat1f logBrightness(const cv::Mat& picture, const Progress& progress);

/// Red against green and blue against yellow, at half size as cameras record them. None for a grey picture.
std::vector<cv::Mat1f> logChroma(const cv::Mat& picture, const Progress& progress);

/// Replaces what is not cloth by the shade of the cloth nearby, so that the cloth's edge is no feature.
void fillBackdrop(cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress);

/// Calls `change` at each pixel with `plane`'s value, by reference, and the values of `others`, of the same size.
template <class Change, class... Planes>
void changeEach(cv::Mat1f& plane, const Progress& progress, const Change& change, const Planes&... others) {
    parallelRows(plane.size(), progress.part(0), [&](cv::Range rows) {
        for (int y = rows.start; y < rows.end; ++y) {
            [&, width = plane.cols](float* values, const auto*... otherValues) {
                for (int x = 0; x < width; ++x) {
                    change(values[x], otherValues[x]...);
                }
            }(plane[y], others[y]...);
        }
    });
}

/// `plane` without whatever varies more slowly than `sigma`.
cv::Mat1f highPass(const cv::Mat1f& plane, double sigma, const Progress& progress = {});

cv::Mat1b resizedMask(const cv::Mat1b& mask, cv::Size size);

/// Up to about `count` values from all over the cloth.
std::vector<float> sampleCloth(const cv::Mat1f& plane, const cv::Mat1b& cloth, int count = 4000);

} // namespace pickglass
