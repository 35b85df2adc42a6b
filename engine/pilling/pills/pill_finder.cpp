#include "engine/pilling/pills/pill_finder.h"

#include "engine/core/tiles.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace pickglass::pilling {
namespace {

constexpr int longestRadius = Relief::pixels(2.5);
constexpr float faintestVisible = 0.035F;

/// Under slanting light the relief falls steeply from each bright side into its shadow, and rises gently elsewhere.
/// So its slopes are skewed along the light, which those of print and mottled yarn are not.
struct Lighting {
    cv::Point2f towardsLight;
    double lopsidedness = 0;

    /// From 0 to 1.
    [[nodiscard]] double surety() const { return std::clamp(lopsidedness / 5 - 0.6, 0.0, 1.0); }
};

Lighting lightingOf(const Relief& relief) {
    cv::Mat1f across;
    cv::Mat1f down;
    cv::Sobel(relief.heights, across, CV_32F, 1, 0);
    cv::Sobel(relief.heights, down, CV_32F, 0, 1);
    const cv::Mat steepness = across.mul(across) + down.mul(down);
    const auto meanOf = [&](const cv::Mat& values) { return cv::mean(values, relief.rubbed)[0]; };
    const cv::Point2d skew = cv::Point2d(meanOf(across.mul(steepness)), meanOf(down.mul(steepness))) /
                             (std::pow(meanOf(steepness), 1.5) + 1e-12);
    const double standardError = 1.4 / std::sqrt(Relief::scale.squareMm(cv::countNonZero(relief.rubbed)));
    return {skew / (cv::norm(skew) + 1e-12), cv::norm(skew) / standardError};
}

/// A bright spot, a shadow, or the two together.
struct Spot {
    std::vector<cv::Point> peaks;
    float strength = 0;
};

cv::Rect surroundings(cv::Point centre, int radius, const cv::Mat& plane) {
    return grown({centre, cv::Size(1, 1)}, radius) & cv::Rect({}, plane.size());
}

Spot spotAt(cv::Point peak, const cv::Mat1f& heights, const Lighting& lighting) {
    if (heights(peak) > 0) { // Slubs and crowns of yarn are bright too, but cast no shadow.
        return {{peak}, 0.8F * heights(peak)};
    }
    Spot spot{{peak}, -heights(peak)};
    cv::Point brightest = peak;
    for (int step = Relief::pixels(0.7); step <= Relief::pixels(2.4); ++step) {
        const cv::Point place = peak + cv::Point(lighting.towardsLight * step);
        if (cv::Rect({}, heights.size()).contains(place) && heights(place) > heights(brightest)) {
            brightest = place;
        }
    }
    if (heights(brightest) > 0.3 * spot.strength) {
        spot.peaks.push_back(brightest);
        const double together = 0.64 * (spot.strength + heights(brightest));
        spot.strength += static_cast<float>(lighting.surety() * std::max(0.0, together - spot.strength));
    }
    return spot;
}

/// Those with a shadow first, since it leads to the bright side; and then the strongest first.
std::vector<Spot> spotsOver(float threshold, const Relief& relief, const Lighting& lighting) {
    const cv::Mat1b neighbourhood = cv::Mat1b::ones(Relief::pixels(1.5), Relief::pixels(1.5));
    cv::Mat1f highest;
    cv::Mat1f lowest;
    cv::dilate(relief.heights, highest, neighbourhood);
    cv::erode(relief.heights, lowest, neighbourhood);
    std::vector<cv::Point> peaks;
    cv::findNonZero(((relief.heights == highest) | (relief.heights == lowest)) &
                        (cv::abs(relief.heights) > threshold / 2) & relief.rubbed,
                    peaks);
    std::vector<Spot> spots;
    for (const cv::Point peak : peaks) {
        if (Spot spot = spotAt(peak, relief.heights, lighting); spot.strength > threshold) {
            spots.push_back(std::move(spot));
        }
    }
    std::ranges::stable_sort(spots, std::greater(), [&](const Spot& spot) {
        return std::pair(relief.heights(spot.peaks.front()) < 0, spot.strength);
    });
    return spots;
}

/// Round all that is nearly as bright or as dark as the spot's peaks.
std::vector<cv::Point> outlineOf(const Spot& spot, const cv::Mat1f& heights) {
    std::vector<cv::Point> pixels;
    for (const cv::Point peak : spot.peaks) {
        const cv::Rect box =
            surroundings(peak, peak == spot.peaks.front() ? longestRadius : longestRadius / 2, heights);
        cv::Mat1b strong = heights(box) / heights(peak) > (peak == spot.peaks.front() ? 0.5 : 0.65);
        cv::floodFill(strong, peak - box.tl(), 1);
        std::vector<cv::Point> own;
        cv::findNonZero(strong == 1, own);
        std::ranges::transform(own, std::back_inserter(pixels), [&](cv::Point pixel) { return pixel + box.tl(); });
    }
    std::vector<cv::Point> hull;
    cv::convexHull(pixels, hull);
    return hull;
}

} // namespace

PillField findPills(const Relief& relief, const Progress& progress) {
    const Lighting lighting = lightingOf(relief);
    const float certainFrom = std::max({std::clamp(0.9F * relief.clothContrast, 4 * relief.grain, 7 * relief.grain),
                                        relief.strayContrast, faintestVisible});
    // Where pills are plainly many, they have raised the grain themselves.
    const float threshold = certainFrom * static_cast<float>(std::lerp(0.9, 0.82, lighting.surety()));

    PillField field{.squareMm = Relief::scale.squareMm(cv::countNonZero(relief.rubbed)),
                    .rubbedOverRim = relief.rubbedOverRim,
                    .lopsidedness = lighting.lopsidedness,
                    .clothContrast = relief.clothContrast};
    cv::Mat1b ground = relief.rubbed.clone();
    cv::Mat1b taken = cv::Mat1b::zeros(ground.size());
    for (const Spot& spot : spotsOver(threshold, relief, lighting)) {
        progress.throwIfCancelled();
        if (taken(spot.peaks.front()) != 0) {
            continue;
        }
        const std::vector<cv::Point> outline = outlineOf(spot, relief.heights);
        const cv::Rect box = cv::boundingRect(outline);
        cv::Mat1b own = cv::Mat1b::zeros(box.size());
        cv::fillPoly(own, std::vector<std::vector<cv::Point>>{outline}, 255, cv::LINE_8, 0, -box.tl());
        own &= ground(box);
        ground(box).setTo(0, own);
        cv::fillConvexPoly(taken, outline, 255);
        cv::polylines(taken, outline, true, 255, Relief::pixels(2)); // A strong pill has a halo of the other sign.

        Pill& pill = field.pills.emplace_back();
        std::ranges::transform(outline, std::back_inserter(pill.outline),
                               [&](cv::Point corner) { return relief.view.toPicture(corner); });
        pill.squareMm = Relief::scale.squareMm(cv::countNonZero(own));
        pill.contrast = cv::norm(relief.heights(box), cv::NORM_INF, own);
        const double excess = spot.strength / certainFrom - 1;
        pill.certainty = std::clamp(0.5 + 5 * excess, 0.0, 1.0) + std::clamp(4 * excess - 1, 0.0, 1.0);
        pill.energy = Relief::scale.squareMm(cv::norm(relief.heights(box), cv::NORM_L2SQR, own));
    }
    field.groundUnevenness =
        std::sqrt(cv::norm(relief.heights, cv::NORM_L2SQR, ground) / std::max(1, cv::countNonZero(ground)));
    for (Pill& pill : field.pills) {
        pill.energy = std::max(0.0, pill.energy - pill.squareMm * field.groundUnevenness * field.groundUnevenness);
    }
    return field;
}

} // namespace pickglass::pilling
