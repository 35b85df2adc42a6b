#include "engine/pilling/pills/weave_filter.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace pickglass::pilling {
namespace {

constexpr int longestWindow = 192; // Over more, the threads of a cut specimen no longer run straight.
constexpr float keptOverMedian = 2;

cv::Mat1f sineWindow(int side) {
    cv::Mat1f column(side, 1);
    for (int index = 0; index < side; ++index) {
        column(index) = static_cast<float>(std::sin(std::numbers::pi * (index + 0.5) / side));
    }
    return cv::Mat1f(column * column.t());
}

cv::Mat1i ringsOfSpectrum(int side) {
    cv::Mat1i rings(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            rings(y, x) = cvRound(std::hypot(std::min(x, side - x), std::min(y, side - y)));
        }
    }
    return rings;
}

cv::Mat1f withPeaksCut(const cv::Mat1f& windowed, const cv::Mat1i& rings) {
    cv::Mat2f spectrum;
    cv::dft(windowed, spectrum, cv::DFT_COMPLEX_OUTPUT);
    cv::Mat1f power;
    cv::transform(spectrum.mul(spectrum), power, cv::Matx12f(1, 1));
    cv::copyMakeBorder(power, power, 1, 1, 1, 1, cv::BORDER_WRAP);
    cv::GaussianBlur(power, power, {3, 3}, 0);
    power = power(cv::Rect({1, 1}, rings.size())).clone();

    const auto count = static_cast<int>(rings.total());
    std::vector<std::vector<float>> byRing(rings.rows);
    for (int index = 0; index < count / 2 + rings.cols; ++index) { // The other half mirrors this one.
        byRing[rings(index)].push_back(power(index));
    }
    std::vector<float> ceilings;
    for (std::vector<float>& ring : byRing) {
        ceilings.push_back(keptOverMedian * median(ring));
    }
    for (int index = 0; index < count; ++index) {
        spectrum(index) *= std::min(1.0F, ceilings[rings(index)] / (power(index) + 1e-12F));
    }
    cv::Mat1f filtered;
    cv::dft(spectrum, filtered, cv::DFT_INVERSE | cv::DFT_REAL_OUTPUT | cv::DFT_SCALE);
    return filtered;
}

} // namespace

cv::Mat1f withoutWeave(const cv::Mat1f& plane, const Progress& progress) {
    const int side = std::min({longestWindow, plane.rows, plane.cols}) / 2 * 2;
    const auto startsAlong = [side](int length) {
        const int steps = (length - side + side / 2 - 1) / (side / 2);
        std::vector<int> starts;
        for (int step = 0; step <= steps; ++step) {
            starts.push_back(step * (length - side) / std::max(1, steps));
        }
        return starts;
    };
    std::vector<cv::Rect> places;
    for (const int top : startsAlong(plane.rows)) {
        for (const int left : startsAlong(plane.cols)) {
            places.emplace_back(left, top, side, side);
        }
    }
    const cv::Mat1f window = sineWindow(side);
    const cv::Mat1i rings = ringsOfSpectrum(side);
    std::vector<cv::Mat1f> pieces(places.size());
    parallelFor(static_cast<int>(places.size()), progress,
                [&](int index) { pieces[index] = withPeaksCut(cv::Mat1f(plane(places[index]).mul(window)), rings); });

    cv::Mat1f sums(plane.size(), 0.0F);
    cv::Mat1f weights(plane.size(), 0.0F);
    for (size_t index = 0; index < places.size(); ++index) {
        cv::accumulateProduct(pieces[index], window, sums(places[index]));
        cv::accumulateSquare(window, weights(places[index]));
    }
    return cv::Mat1f(sums / cv::max(weights, 0.08)); // Fades the very edge, where the windows say next to nothing.
}

} // namespace pickglass::pilling
