#include "engine/texture/repeat_size.h"

#include "engine/core/resampling.h"

#include <opencv2/imgproc.hpp>

namespace pickglass {
namespace {

constexpr int sampleSide = 256;
constexpr int longestShift = 64;
/// A finer or fainter pattern is the weave's business, whose filter spares small flaws better.
constexpr double finestPattern = 9;
constexpr double faintestPattern = 0.045;

struct Peak {
    cv::Point shift;
    float height = 0;
};

/// The middle of the plane without its lighting and finest grain, and with the extremes of any flaw clipped.
cv::Mat1f patternSample(const cv::Mat1f& plane) {
    const cv::Size size(std::min(plane.cols, sampleSide), std::min(plane.rows, sampleSide));
    const cv::Mat1f middle =
        plane(cv::Rect({(plane.cols - size.width) / 2, (plane.rows - size.height) / 2}, size)).clone();
    cv::Mat1f sample(blurred(middle, 1.7) - blurred(middle, 12));
    const double limit = 2.5 * cv::norm(sample) / std::sqrt(size.area());
    return cv::Mat1f(cv::max(cv::Mat(cv::min(sample, limit)), -limit));
}

/// The mean product of the sample with itself shifted; no shift is at the centre.
cv::Mat1f autocovariance(const cv::Mat1f& sample) {
    const cv::Size reach(std::min(longestShift, sample.cols / 2), std::min(longestShift, sample.rows / 2));
    cv::Mat1f padded = cv::Mat1f::zeros(cv::getOptimalDFTSize(sample.rows + reach.height),
                                        cv::getOptimalDFTSize(sample.cols + reach.width));
    sample.copyTo(padded(cv::Rect({}, sample.size())));
    cv::dft(padded, padded);
    cv::mulSpectrums(padded, padded, padded, 0, true);
    cv::idft(padded, padded, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);

    cv::Mat1f covariance(2 * reach.height + 1, 2 * reach.width + 1);
    for (int y = -reach.height; y <= reach.height; ++y) {
        for (int x = -reach.width; x <= reach.width; ++x) {
            const int overlap = (sample.rows - std::abs(y)) * (sample.cols - std::abs(x));
            covariance(y + reach.height, x + reach.width) =
                padded(y < 0 ? y + padded.rows : y, x < 0 ? x + padded.cols : x) / static_cast<float>(overlap);
        }
    }
    return covariance;
}

/// The peaks with a valley between them and the centre, nearest first. Mere smoothness or a streak has none.
std::vector<Peak> findPeaks(const cv::Mat1f& correlation) {
    const cv::Point centre(correlation.cols / 2, correlation.rows / 2);
    cv::Mat1f highest;
    cv::dilate(correlation, highest, cv::Mat());
    std::vector<Peak> peaks;
    for (int y = centre.y; y < correlation.rows - 1; ++y) {
        for (int x = y == centre.y ? centre.x + 1 : 1; x < correlation.cols - 1; ++x) {
            const float height = correlation(y, x);
            if (height < 0.1F || height < highest(y, x)) {
                continue;
            }
            float valley = height;
            cv::LineIterator path(correlation, centre, {x, y});
            for (int step = 0; step < path.count; ++step, ++path) {
                valley = std::min(valley, correlation(path.pos()));
            }
            if (valley < 0.7F * height) {
                peaks.push_back({cv::Point(x, y) - centre, height});
            }
        }
    }
    std::ranges::stable_sort(peaks, {}, [](const Peak& peak) { return peak.shift.dot(peak.shift); });
    return peaks;
}

/// Multiples of a repeat score about as high as the repeat itself.
Peak nearestOfHighest(const std::vector<Peak>& peaks) {
    const float highest = std::ranges::max(peaks, {}, &Peak::height).height;
    return *std::ranges::find_if(peaks, [&](const Peak& peak) { return peak.height >= 0.9F * highest; });
}

/// The direction along which the cloth does not change, if it is striped: there the central peak is a long ridge.
std::optional<cv::Point2d> stripeDirection(const cv::Mat1f& correlation, const Peak& first) {
    const cv::Point centre(correlation.cols / 2, correlation.rows / 2);
    cv::Mat1b ridge = correlation >= 0.9F * first.height;
    cv::floodFill(ridge, centre, 1, nullptr, 0, 0, 8);
    const cv::Moments moments = cv::moments(ridge == 1, true);
    const double angle = std::atan2(2 * moments.mu11, moments.mu20 - moments.mu02) / 2;
    const double halfLength = std::sqrt(3 * (moments.mu20 + moments.mu02) / moments.m00);
    return halfLength >= 0.5 * std::min(centre.x, centre.y)
               ? std::optional(cv::Point2d(std::cos(angle), std::sin(angle)))
               : std::nullopt;
}

/// The box round the parallelogram of the two shortest independent shifts.
cv::Size2d enclosingCell(const Peak& first, std::vector<Peak> peaks) {
    const double length = cv::norm(first.shift);
    std::erase_if(peaks, [&](const Peak& peak) {
        return std::abs(first.shift.cross(peak.shift)) / length < std::max(3.0, 0.2 * cv::norm(peak.shift)) ||
               peak.height < 0.5F * first.height;
    });
    if (peaks.empty()) {
        return {length, length};
    }
    cv::Point second = nearestOfHighest(peaks).shift;
    second -= first.shift * cvRound(second.ddot(first.shift) / (length * length));
    return cv::Size(std::abs(first.shift.x) + std::abs(second.x), std::abs(first.shift.y) + std::abs(second.y));
}

/// In the pixels of `level`. A peak must reach `leastHeight`, and more the fewer repeats there are to vouch for it.
std::optional<RepeatSize> repeatAtOneScale(const cv::Mat1f& level, double leastHeight) {
    const cv::Mat1f covariance = autocovariance(patternSample(level));
    const double variance = covariance(covariance.rows / 2, covariance.cols / 2);
    if (variance < faintestPattern * faintestPattern) {
        return std::nullopt;
    }
    const cv::Mat1f correlation(covariance / variance);
    const std::vector<Peak> peaks = findPeaks(correlation);
    if (peaks.empty()) {
        return std::nullopt;
    }
    const Peak first = nearestOfHighest(peaks);
    RepeatSize size{enclosingCell(first, peaks), first.height * variance};
    double spacing = cv::norm(first.shift);
    if (const std::optional<cv::Point2d> along = stripeDirection(correlation, first)) {
        // The peaks are mere bumps on the ridges, and only the distance between ridges means anything.
        for (const Peak& peak : peaks) {
            if (const double across = std::abs(along->cross(peak.shift));
                peak.height >= 0.9F * first.height && across >= 3) {
                spacing = std::min(spacing, across);
            }
        }
        size.cell = {spacing, spacing};
    }
    const bool isSure = first.height >= leastHeight + 0.7 * size.longerSide() / std::min(level.cols, level.rows);
    return isSure && spacing >= finestPattern ? std::optional(size) : std::nullopt;
}

} // namespace

std::optional<RepeatSize> findRepeatSize(const cv::Mat1f& plane, const Progress& progress) {
    std::optional<RepeatSize> found = repeatAtOneScale(plane, 0.25);
    for (cv::Mat1f level = plane; std::min(level.cols, level.rows) >= 3 * longestShift;) {
        level = resampled(level, level.size() / 2, progress.part(0));
        if (std::optional<RepeatSize> coarse = repeatAtOneScale(level, 0.45)) {
            coarse->cell = coarse->cell * (static_cast<double>(plane.cols) / level.cols);
            // A coarser scale wins only with a pattern of its own, such as a check laid over a twill.
            if (!found || coarse->longerSide() > 1.7 * found->longerSide()) {
                found = coarse;
            }
        }
    }
    return found;
}

} // namespace pickglass
