#include "engine/synthetic/pills.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace pickglass::synthetic {
namespace {

/// Of unit deviation.
cv::Mat1f smoothNoise(cv::Size size, cv::Size2d sigma, cv::RNG& random) {
    cv::Mat1f noise(size);
    random.fill(noise, cv::RNG::NORMAL, 0, 1);
    cv::GaussianBlur(noise, noise, {}, sigma.width, sigma.height);
    return cv::Mat1f(noise * (std::sqrt(static_cast<double>(noise.total())) / cv::norm(noise)));
}

void drawPill(cv::Mat& picture, cv::Point2f centre, float radius, cv::Point2f towardsLight, cv::RNG& random) {
    const int reach = cvCeil(3 * radius);
    const cv::Rect box = cv::Rect(cv::Point(centre) - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach)) &
                         cv::Rect({}, picture.size());
    cv::Mat patch = picture(box);
    const cv::Scalar colour = cv::mean(patch);
    const cv::Mat1f fibres = smoothNoise(box.size(), {radius / 8, radius / 8}, random);
    const float turn = random.uniform(0.0F, std::numbers::pi_v<float>);
    const cv::Point2f along(std::cos(turn), std::sin(turn));
    const float stretch = random.uniform(1.0F, 1.3F);
    const float height = random.uniform(0.7F, 1.0F);
    const auto covers = [&](cv::Point2f offset, float edge) {
        const double distance = std::hypot(offset.dot(along) / stretch, offset.cross(along) * stretch);
        return std::clamp(0.5 + (1 - distance) / edge, 0.0, 1.0);
    };
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const cv::Point2f offset = (cv::Point2f(box.tl() + cv::Point(x, y)) - centre) / radius;
            const double body = covers(offset * (1 + 0.08F * fibres(y, x)), 0.4F);
            const double shade = 1 - 0.45 * height * covers(offset + 1.1F * towardsLight, 0.8F);
            const double lit = 1.1 + 0.2 * height * offset.dot(towardsLight) + 0.05 * fibres(y, x);
            for (int channel = 0; channel < patch.channels(); ++channel) {
                uchar& value = patch.ptr(y, x)[channel];
                value = cv::saturate_cast<uchar>(std::lerp(value * shade, colour[channel] * lit, body));
            }
        }
    }
}

} // namespace

PillRecipe PillRecipe::forGrade(double grade, std::uint64_t seed) {
    const double below = 5 - grade;
    return {0.075 * std::pow(below, 2.6), 1.4 + 0.15 * below, 180, seed};
}

std::vector<cv::Point2f> addPills(cv::Mat& picture, Scale scale, const PillRecipe& recipe, const cv::Mat1b& area) {
    cv::RNG random(recipe.seed * 7919 + 1);
    const double pixels = area.empty() ? static_cast<double>(picture.total()) : cv::countNonZero(area);
    const double light = recipe.lightDegrees * std::numbers::pi / 180;
    std::vector<cv::Point2f> centres;
    while (std::ssize(centres) < cvRound(recipe.perSquareCm * scale.squareMm(pixels) / 100)) {
        const int x = random.uniform(0, picture.cols);
        const cv::Point centre(x, random.uniform(0, picture.rows));
        if (area.empty() || area(centre) != 0) {
            const double radius = recipe.diameterMm / 2 * random.uniform(0.7, 1.3) * scale.pixelsPerMm;
            drawPill(picture, centres.emplace_back(centre), static_cast<float>(radius),
                     cv::Point2d(std::cos(light), std::sin(light)), random);
        }
    }
    return centres;
}

cv::Mat plainCloth(cv::Size size, Scale scale, const cv::Vec3f& dye, std::uint64_t seed) {
    cv::RNG random(seed * 104729 + 1);
    const double mm = scale.pixelsPerMm;
    cv::Mat1f shade(1 + 0.02 * smoothNoise(size, {0.12 * mm, 0.9 * mm}, random));
    shade += 0.02 * smoothNoise(size, {0.9 * mm, 0.12 * mm}, random);
    shade += 0.04 * smoothNoise(size, {0.1 * mm, 0.1 * mm}, random);
    const double wave = 2 * std::numbers::pi / (0.85 * mm);
    cv::Mat3b cloth(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double twill = std::sin(wave * (x + y) / 1.6) + 0.6 * std::sin(wave * x);
            cloth(y, x) = dye * (255 * shade(y, x) * (1 + 0.1 * twill));
        }
    }
    return cloth;
}

PilledDisc pilledDisc(Scale scale, const cv::Vec3f& dye, const PillRecipe& recipe) {
    const auto pixels = [&](double mm) { return cvRound(mm * scale.pixelsPerMm); };
    const cv::Size size(pixels(180), pixels(152));
    const auto circle = [&](double diameterMm) {
        cv::Mat1b mask = cv::Mat1b::zeros(size);
        cv::circle(mask, {pixels(86), pixels(76)}, pixels(diameterMm / 2), 255, cv::FILLED);
        return mask;
    };
    PilledDisc disc{plainCloth(size, scale, dye, recipe.seed)};
    disc.pills = addPills(disc.picture, scale, recipe, circle(88));
    disc.picture.setTo(cv::Scalar(238, 238, 241), ~circle(140));
    cv::putText(disc.picture, "Lab", {pixels(152), pixels(24)}, cv::FONT_HERSHEY_SCRIPT_SIMPLEX,
                0.35 * scale.pixelsPerMm, {40, 40, 70}, pixels(0.5), cv::LINE_AA);
    return disc;
}

} // namespace pickglass::synthetic
