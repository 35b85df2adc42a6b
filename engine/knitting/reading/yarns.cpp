#include "engine/knitting/reading/yarns.h"

#include "engine/core/picture.h"
#include "engine/knitting/chart/chart.h"
#include "engine/knitting/learning/inputs.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

namespace pickglass::knitting {
namespace {

/// Of the middle of each cell, without the dark gaps and the glints.
cv::Mat3f cellColours(const cv::Mat& swatch, cv::Size grid) {
    const cv::Mat3b picture = toEightBitRgb(atNetworkSize(swatch, grid));
    cv::Mat3f colours(grid);
    std::array<cv::Vec3b, 36> pixels;
    for (int y = 0; y < grid.height; ++y) {
        for (int x = 0; x < grid.width; ++x) {
            for (int row = 0; row < 6; ++row) {
                std::copy_n(&picture(y * pixelsPerStitch + 1 + row, x * pixelsPerStitch + 1), 6, &pixels[6 * row]);
            }
            std::ranges::sort(pixels, {}, [](const cv::Vec3b& pixel) { return pixel[0] + pixel[1] + pixel[2]; });
            colours(y, x) = std::accumulate(
                &pixels[14], &pixels[32], cv::Vec3f(),
                [](const cv::Vec3f& sum, const cv::Vec3b& pixel) { return sum + cv::Vec3f(pixel) / 18; });
        }
    }
    return colours;
}

/// Lightness and two opponent hues. Shade changes only the first, which therefore counts for little.
cv::Mat3f comparable(const cv::Mat3f& colours) {
    const cv::Scalar mean = cv::mean(colours);
    const auto floor = static_cast<float>(1 + 0.15 * std::ranges::max(mean.val)); // Black has no hue to trust.
    cv::Mat3f points(colours.size());
    std::transform(colours.begin(), colours.end(), points.begin(), [floor](const cv::Vec3f& rgb) {
        const float level = floor + std::ranges::max(rgb.val);
        return cv::Vec3f(0.3F * std::log(level), 0.8F * (rgb[0] - rgb[1]) / level,
                         0.46F * (rgb[0] + rgb[1] - 2 * rgb[2]) / level);
    });
    return points;
}

int nearestCentre(const std::vector<cv::Vec3f>& centres, const cv::Vec3f& point) {
    const auto distance = [point](const cv::Vec3f& centre) { return (centre - point).dot(centre - point); };
    return static_cast<int>(std::ranges::min_element(centres, {}, distance) - centres.begin());
}

struct Clusters {
    std::vector<cv::Vec3f> centres;
    std::vector<std::vector<cv::Vec3f>> members;
};

Clusters clustersOf(const std::vector<cv::Vec3f>& points, int count) {
    const cv::RNG before = std::exchange(cv::theRNG(), cv::RNG(1)); // One photograph always gives one answer.
    std::vector<int> numbers;
    cv::Mat centres;
    cv::kmeans(points, count, numbers, {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 12, 1e-3}, 3,
               cv::KMEANS_PP_CENTERS, centres);
    cv::theRNG() = before;
    Clusters clusters{{}, std::vector<std::vector<cv::Vec3f>>(count)};
    for (std::size_t index = 0; index < points.size(); ++index) {
        clusters.members[numbers[index]].push_back(points[index]);
    }
    std::ranges::stable_sort(clusters.members, std::greater(), &std::vector<cv::Vec3f>::size);
    for (const std::vector<cv::Vec3f>& members : clusters.members) {
        clusters.centres.push_back(std::reduce(members.begin(), members.end()) / static_cast<float>(members.size()));
    }
    return clusters;
}

/// Whether each is big enough, and lies apart from each other by more than a gradual change of light would put it.
bool areDistinct(const Clusters& clusters, std::size_t points) {
    constexpr double smallestShare = 0.04;
    constexpr double leastDistance = 0.17;
    // Among three, a small step of hue may be only cells that show two yarns.
    const double leastHueDistance = clusters.centres.size() == 2 ? 0.1 : leastDistance;
    constexpr double leastDeviations = 2.9;
    for (std::size_t one = 0; one < clusters.centres.size(); ++one) {
        if (static_cast<double>(clusters.members[one].size()) < smallestShare * static_cast<double>(points)) {
            return false;
        }
        for (std::size_t other = 0; other < one; ++other) {
            const cv::Vec3f apart = clusters.centres[one] - clusters.centres[other];
            const auto variance = [&](std::size_t cluster) {
                double sum = 0;
                for (const cv::Vec3f& member : clusters.members[cluster]) {
                    sum += std::pow((member - clusters.centres[cluster]).dot(apart), 2) / apart.dot(apart);
                }
                return sum / static_cast<double>(clusters.members[cluster].size());
            };
            if ((cv::norm(apart) < leastDistance && std::hypot(apart[1], apart[2]) < leastHueDistance) ||
                cv::norm(apart) < leastDeviations * std::sqrt((variance(one) + variance(other)) / 2)) {
                return false;
            }
        }
    }
    return true;
}

/// The outermost cells often show waste yarn or the table. Of fabric that is open all over, the lighter half is yarn.
std::vector<cv::Vec3f> trustedPoints(const cv::Mat3f& points, const cv::Mat1b& isOpen) {
    constexpr int enough = 20'000;
    constexpr std::size_t tooFew = 30;
    const int stride = 1 + static_cast<int>(points.total()) / enough;
    const cv::Size rim(points.cols > 8 ? 1 : 0, points.rows > 8 ? 2 : 0);
    std::vector<cv::Vec3f> all;
    std::vector<cv::Vec3f> closed;
    for (int y = rim.height; y < points.rows - rim.height; ++y) {
        for (int x = rim.width + y % stride; x < points.cols - rim.width; x += stride) {
            all.push_back(points(y, x));
            if (!isOpen(y, x)) {
                closed.push_back(points(y, x));
            }
        }
    }
    if (closed.size() >= std::min(tooFew, all.size())) {
        return closed;
    }
    std::ranges::sort(all, std::greater(), [](const cv::Vec3f& point) { return point[0]; });
    all.erase(all.begin() + (std::ssize(all) + 1) / 2, all.end());
    return all;
}

} // namespace

Yarns findYarns(const cv::Mat& swatch, const cv::Mat1b& isOpen, std::optional<int> count, int fewest) {
    const cv::Mat3f colours = cellColours(swatch, isOpen.size());
    const cv::Mat3f points = comparable(colours);
    const std::vector<cv::Vec3f> trusted = trustedPoints(points, isOpen);
    int tried = std::min(count.value_or(mostYarns), static_cast<int>(trusted.size()));
    Clusters clusters = clustersOf(trusted, tried);
    while (tried > count.value_or(fewest) && !areDistinct(clusters, trusted.size())) {
        clusters = clustersOf(trusted, --tried);
    }

    Yarns yarns{{}, cv::Mat1b(isOpen.size())};
    std::transform(points.begin(), points.end(), yarns.ofStitch.begin(),
                   [&](const cv::Vec3f& point) { return static_cast<uchar>(nearestCentre(clusters.centres, point)); });
    for (int yarn = 0; yarn < tried; ++yarn) {
        const cv::Mat1b solid = (yarns.ofStitch == yarn) & ~isOpen;
        const cv::Scalar mean = cv::mean(colours, cv::countNonZero(solid) > 0 ? solid : yarns.ofStitch == yarn);
        yarns.colours.emplace_back(cv::Vec3d(mean[0], mean[1], mean[2]));
    }
    return yarns;
}

} // namespace pickglass::knitting
