#include "engine/knitting/reading/stitch_count.h"

#include "engine/core/picture.h"
#include "engine/knitting/chart/chart.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace pickglass::knitting {
namespace {

constexpr int fewestStitches = 6;
constexpr int fewestPixelsPerStitch = 4;

/// A peak that loops put into the spectrum, in multiples of the wales and the courses.
struct Harmonic {
    int across;
    int along;
    float weight;
};
constexpr std::array<Harmonic, 5> harmonics{{{1, 1, 2}, {1, 0, 1}, {2, 0, 1}, {0, 1, 1}, {2, 1, 0.5F}}};

/// The power at each whole number of waves across and along the swatch, whichever way they slant.
cv::Mat1f foldedPower(const cv::Mat& grey) {
    cv::Mat1f plane;
    grey.convertTo(plane, CV_32F, 1 / whiteLevel(grey));
    cv::Mat1f window;
    cv::createHanningWindow(window, plane.size(), CV_32F); // OpenCV's is the square root, which suits.
    cv::Mat2f spectrum;
    cv::dft(window.mul(plane - cv::mean(plane)), spectrum, cv::DFT_COMPLEX_OUTPUT | cv::DFT_SCALE);
    cv::Mat1f power(plane.rows / 2 + 1, plane.cols / 2 + 1);
    for (int y = 0; y < power.rows; ++y) {
        for (int x = 0; x < power.cols; ++x) {
            const cv::Vec2f one = spectrum(y, x);
            const cv::Vec2f other = spectrum((plane.rows - y) % plane.rows, x);
            power(y, x) = one.dot(one) + other.dot(other) + 1e-14F;
        }
    }
    return power;
}

/// The mean power within a share of a frequency, since uneven stitches smear the higher ones more.
class PowerSums {
public:
    explicit PowerSums(const cv::Mat1f& power) : bounds_({}, power.size()) { cv::integral(power, sums_, CV_64F); }

    /// The logarithm of how far the spectrum stands out there.
    [[nodiscard]] double prominence(cv::Point place, cv::Size lattice) const {
        if (!bounds_.contains(place)) {
            return 0;
        }
        const cv::Size near(1 + std::max(place.x, lattice.width) / 40, 1 + std::max(place.y, lattice.height) / 40);
        const cv::Size far(std::max(near.width + 2, lattice.width / 3), std::max(near.height + 2, lattice.height / 3));
        const auto [inner, innerArea] = sumAround(place, near);
        const auto [outer, outerArea] = sumAround(place, far);
        const double centre = sumAround(place, near - cv::Size(1, 1)).first;
        return std::log(((inner + centre) / innerArea + 1e-14) /
                        (std::abs(outer - inner) / (outerArea - innerArea) + 1e-14));
    }

private:
    [[nodiscard]] std::pair<double, int> sumAround(cv::Point place, cv::Size reach) const {
        const cv::Rect box = cv::Rect(place - cv::Point(reach), place + cv::Point(reach) + cv::Point(1, 1)) & bounds_;
        return {sums_(box.br()) + sums_(box.tl()) - sums_(box.y, box.br().x) - sums_(box.br().y, box.x), box.area()};
    }

    cv::Rect bounds_;
    cv::Mat1d sums_;
};

} // namespace

std::optional<cv::Size> countStitches(const cv::Mat& swatch) {
    constexpr double leastEvidence = 6;
    cv::Mat grey = shrinkToFit(toGrey(swatch), 2000);
    if (std::min(grey.cols, grey.rows) < fewestStitches * fewestPixelsPerStitch) {
        return std::nullopt;
    }
    const cv::Size most = grey.size() / fewestPixelsPerStitch;
    const double aspect = grey.size().aspectRatio();
    cv::resize(grey, grey, {cv::getOptimalDFTSize(grey.cols), cv::getOptimalDFTSize(grey.rows)}, 0, 0, cv::INTER_CUBIC);
    const PowerSums sums(foldedPower(grey));

    std::optional<cv::Size> best;
    double bestEvidence = leastEvidence;
    for (int wales = fewestStitches; wales <= most.width; ++wales) {
        // A stitch is at most a little taller than wide, and at most about twice as wide as tall.
        const int lastCourses = std::min(most.height, cvRound(1.85 * wales / aspect));
        for (int courses = std::max(fewestStitches, cvRound(0.7 * wales / aspect)); courses <= lastCourses; ++courses) {
            double evidence = 0;
            for (const auto& [across, along, weight] : harmonics) {
                evidence += weight * sums.prominence({across * wales, along * courses}, {wales, courses});
            }
            if (evidence > bestEvidence) {
                bestEvidence = evidence;
                best = {wales, courses};
            }
        }
    }
    return best;
}

} // namespace pickglass::knitting
