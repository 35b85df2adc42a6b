#include "engine/knitting/reading/stitch_count.h"

#include "engine/core/picture.h"
#include "engine/knitting/learning/inputs.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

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

    /// The logarithm of the power there.
    [[nodiscard]] double strength(cv::Point place, cv::Size lattice) const {
        const cv::Size near = peakReach(place, lattice);
        const auto [sum, area] = sumAround(place, near);
        return std::log(std::abs(sum + sumAround(place, near - cv::Size(1, 1)).first) / area + 1e-14);
    }

    /// The same, over that of its surroundings.
    [[nodiscard]] double prominence(cv::Point place, cv::Size lattice) const {
        const cv::Size near = peakReach(place, lattice);
        const cv::Size far(std::max(near.width + 2, lattice.width / 3), std::max(near.height + 2, lattice.height / 3));
        const auto [inner, innerArea] = sumAround(place, near);
        const auto [outer, outerArea] = sumAround(place, far);
        return strength(place, lattice) - std::log(std::abs(outer - inner) / (outerArea - innerArea) + 1e-14);
    }

private:
    static cv::Size peakReach(cv::Point place, cv::Size lattice) {
        return {1 + std::max(place.x, lattice.width) / 40, 1 + std::max(place.y, lattice.height) / 40};
    }

    [[nodiscard]] std::pair<double, int> sumAround(cv::Point place, cv::Size reach) const {
        const cv::Rect box = cv::Rect(place - cv::Point(reach), place + cv::Point(reach) + cv::Point(1, 1)) & bounds_;
        return {sums_(box.br()) + sums_(box.tl()) - sums_(box.y, box.br().x) - sums_(box.br().y, box.x), box.area()};
    }

    cv::Rect bounds_;
    cv::Mat1d sums_;
};

/// Other lattices stand out too: a pattern's repeat is coarser than the stitches, and their overtones are weaker.
double plausibilityOf(cv::Size lattice, const PowerSums& sums) {
    const auto [wales, courses] = lattice;
    return 5 * std::log(lattice.area()) + sums.strength({wales, courses}, lattice) +
           sums.strength({2 * wales, 0}, lattice) + sums.strength({2 * wales, courses}, lattice);
}

double evidenceFor(cv::Size lattice, const PowerSums& sums) {
    double evidence = 0;
    for (const auto& [across, along, weight] : harmonics) {
        evidence += weight * sums.prominence({across * lattice.width, along * lattice.height}, lattice);
    }
    return evidence;
}

} // namespace

std::optional<cv::Size> countStitches(const cv::Mat& swatch) {
    constexpr double leastEvidence = 5;
    cv::Mat grey = shrinkToFit(toGrey(swatch), 2000);
    if (std::min(grey.cols, grey.rows) < fewestStitches * fewestPixelsPerStitch) {
        return std::nullopt;
    }
    const cv::Size most = grey.size() / fewestPixelsPerStitch; // So every harmonic lies within the spectrum.
    const double aspect = grey.size().aspectRatio();
    cv::resize(grey, grey, {cv::getOptimalDFTSize(grey.cols), cv::getOptimalDFTSize(grey.rows)}, 0, 0, cv::INTER_CUBIC);
    const PowerSums sums(foldedPower(grey));

    std::optional<cv::Size> best;
    double bestScore = -std::numeric_limits<double>::infinity();
    for (int wales = fewestStitches; wales <= most.width; ++wales) {
        // A stitch is at most a little taller than wide, and at most about twice as wide as tall.
        const int lastCourses = std::min(most.height, cvRound(1.85 * wales / aspect));
        for (int courses = std::max(fewestStitches, cvRound(0.7 * wales / aspect)); courses <= lastCourses; ++courses) {
            const double evidence = evidenceFor({wales, courses}, sums);
            const double score = evidence + plausibilityOf({wales, courses}, sums);
            if (evidence > leastEvidence && score > bestScore) {
                bestScore = score;
                best = {wales, courses};
            }
        }
    }
    const bool isNearStandard =
        best && std::max(std::abs(best->width - patchSide), std::abs(best->height - patchSide)) == 1;
    if (isNearStandard && evidenceFor({patchSide, patchSide}, sums) > 0.75 * evidenceFor(*best, sums)) {
        return cv::Size(patchSide, patchSide);
    }
    return best;
}

} // namespace pickglass::knitting
