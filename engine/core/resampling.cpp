#include "engine/core/resampling.h"

#include "engine/core/parallel.h"

#include <opencv2/imgproc.hpp>

namespace pickglass {
namespace {

/// The weights with which some new pixels draw on the old ones along an axis. Each has the same number of them.
struct Taps {
    Taps(int oldLength, int newLength, cv::Range wanted) {
        const float ratio = static_cast<float>(oldLength) / static_cast<float>(newLength);
        const float reach = std::max(1.0F, ratio);
        weights.create(wanted.size(), oldLength == newLength ? 1 : std::min(oldLength, cvCeil(2 * reach)));
        for (int index = wanted.start; index < wanted.end; ++index) {
            const float centre = (static_cast<float>(index) + 0.5F) * ratio - 0.5F;
            const int first = firsts.emplace_back(std::clamp(cvFloor(centre - reach) + 1, 0, oldLength - weights.cols));
            float* row = weights[index - wanted.start];
            float total = 0;
            for (int tap = 0; tap < weights.cols; ++tap) {
                row[tap] = std::max(0.0F, reach - std::abs(static_cast<float>(first + tap) - centre));
                total += row[tap];
            }
            std::for_each(row, row + weights.cols, [total](float& weight) { weight /= total; });
        }
    }

    std::vector<int> firsts;
    cv::Mat1f weights;
};

cv::Mat1f resampleDown(const cv::Mat1f& plane, int height, cv::Range rows) {
    if (height == plane.rows) {
        return plane.rowRange(rows);
    }
    const Taps taps(plane.rows, height, rows);
    cv::Mat1f result(rows.size(), plane.cols);
    const int width = plane.cols;
    for (int y = 0; y < result.rows; ++y) {
        float* sums = result[y];
        std::fill_n(sums, width, 0.0F);
        for (int tap = 0; tap < taps.weights.cols; ++tap) {
            const float* values = plane[taps.firsts[y] + tap];
            const float weight = taps.weights(y, tap);
            for (int x = 0; x < width; ++x) {
                sums[x] += weight * values[x];
            }
        }
    }
    return result;
}

/// `result` has its size already, and is written in place.
void resampleAcross(const cv::Mat1f& plane, cv::Mat1f result) {
    if (result.cols >= plane.cols) {
        cv::resize(plane, result, result.size());
        return;
    }
    // Transposed, the sums run along rows and so are vectorised.
    cv::transpose(resampleDown(cv::Mat1f(plane.t()), result.cols, {0, result.cols}), result);
}

} // namespace

cv::Mat1f resampledRows(const cv::Mat1f& plane, cv::Size size, cv::Range rows) {
    cv::Mat1f result(rows.size(), size.width);
    resampleAcross(resampleDown(plane, size.height, rows), result);
    return result;
}

cv::Mat1f resampled(const cv::Mat1f& plane, cv::Size size, const Progress& progress) {
    cv::Mat1f result(size);
    const int workPerRow = static_cast<int>(std::max<size_t>(plane.total(), result.total()) / size.height);
    parallelRows({workPerRow, size.height}, progress, [&](cv::Range rows) {
        resampleAcross(resampleDown(plane, size.height, rows), result.rowRange(rows));
    });
    return result;
}

cv::Mat1f blurred(const cv::Mat1f& plane, double sigma, const Progress& progress) {
    if (sigma >= 4) {
        const double shrink = sigma / 1.5;
        const cv::Mat1f small =
            resampled(plane, {cvCeil(plane.cols / shrink), cvCeil(plane.rows / shrink)}, progress.part(0.5));
        return resampled(blurred(small, 1.4, progress.part(0)), plane.size(), progress.part(0.5));
    }
    cv::Mat1f result(plane.size());
    const int width = 2 * cvCeil(2.5 * sigma) + 1;
    parallelRows(plane.size(), progress, [&](cv::Range rows) {
        cv::GaussianBlur(plane.rowRange(rows), result.rowRange(rows), {width, width}, sigma, sigma, cv::BORDER_REFLECT);
    });
    return result;
}

} // namespace pickglass
