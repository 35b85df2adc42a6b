#include "engine/synthetic/cloth.h"

#include "engine/core/parallel.h"

#include <opencv2/imgproc.hpp>

#include <cmath>
#include <numbers>

namespace pickglass::synthetic {
namespace {

constexpr float turn = 2 * std::numbers::pi_v<float>;
constexpr float threadPitch = 3.3F;

/// Smooth noise of about unit deviation, with bumps of about `grain` pixels.
cv::Mat1f noiseField(cv::RNG& random, cv::Size size, cv::Size2d grain) {
    cv::Mat1f field(cvCeil(size.height / grain.height) + 1, cvCeil(size.width / grain.width) + 1);
    random.fill(field, cv::RNG::NORMAL, 0, 1);
    cv::resize(field, field, size, 0, 0, cv::INTER_CUBIC);
    return field;
}

float softStep(float value) {
    return 0.5F + std::clamp(value, -0.5F, 0.5F);
}

/// The share of the figure's yarn at a place, given in repeats and, for the twill, in threads.
float figureShare(Design design, cv::Point2f repeats, cv::Point2f threads) {
    const auto band = [](float phase) { return softStep(2.5F * std::sin(turn * phase)); };
    const float warp = band(repeats.x);
    const float weft = band(repeats.y);
    switch (design) {
    case Design::Twill:
        return 0.7F + 0.2F * std::sin(turn * (threads.x + threads.y) / 2.5F);
    case Design::Gingham:
        return (warp + weft) / 2;
    case Design::Houndstooth:
        return std::lerp(weft, warp, softStep(1.5F * std::sin(2 * turn * (repeats.x + repeats.y))));
    case Design::Dots:
        return 1 - softStep(5 * (std::cos(turn * repeats.x) * std::cos(turn * repeats.y) - 0.6F));
    case Design::Stripes:
        return warp;
    }
    return 0;
}

cv::Mat1b flawArea(cv::RNG& random, const ClothRecipe& recipe) {
    const cv::Size size = recipe.size;
    const cv::Point centre(random.uniform(size.width / 5, size.width * 4 / 5),
                           random.uniform(size.height / 5, size.height * 4 / 5));
    const double unit = std::sqrt(std::min(size.width, size.height) / 256.0);
    cv::Mat1b area = cv::Mat1b::zeros(size);
    const auto blot = [&](double radius) {
        for (int lobe = 0; lobe < 5; ++lobe) {
            const double angle = random.uniform(0.0, 2 * CV_PI);
            const cv::Point2d offset = 0.45 * radius * unit * cv::Point2d(std::cos(angle), std::sin(angle));
            cv::circle(area, centre + cv::Point(offset), cvRound(radius * unit * random.uniform(0.55, 0.8)), 255,
                       cv::FILLED);
        }
    };
    switch (recipe.flaw) {
    case Flaw::None:
        break;
    case Flaw::Hole:
        blot(11);
        break;
    case Flaw::Stain:
    case Flaw::DyeSpot:
        blot(19);
        break;
    case Flaw::Knot:
        blot(7);
        break;
    case Flaw::BrokenEnd:
        cv::line(area, centre - cv::Point(0, size.height / 4), centre + cv::Point(2, size.height / 4), 255, 5);
        break;
    case Flaw::ThickBar:
        cv::line(area, centre - cv::Point(size.width / 4, 0), centre + cv::Point(size.width / 4, 1), 255, 13);
        break;
    }
    return area;
}

cv::Vec3f damaged(const ClothRecipe& recipe, const cv::Vec3f& sound, float fray) {
    const cv::Vec3f mixed = (recipe.ground + recipe.figure) / 2;
    switch (recipe.flaw) {
    case Flaw::Hole:
        return cv::Vec3f::all(0.05F + 0.03F * fray);
    case Flaw::Stain:
        return sound.mul({0.74F, 0.66F, 0.50F});
    case Flaw::DyeSpot: // Of the same brightness.
        return sound.mul({1.16F, 0.92F, 1.0F});
    case Flaw::Knot:
        return recipe.ground * (0.85F + 0.14F * fray);
    case Flaw::BrokenEnd:
        return (0.3F * sound + 0.7F * recipe.ground) * (0.9F + 0.1F * fray);
    case Flaw::ThickBar:
        return (0.3F * sound + 0.45F * mixed) * (1 + 0.06F * fray);
    case Flaw::None:
        break;
    }
    return sound;
}

} // namespace

Cloth weaveCloth(const ClothRecipe& recipe) {
    cv::RNG random(recipe.seed * 0x9E3779B97F4A7C15ULL + 1);
    const cv::Size size = recipe.size;
    const cv::Mat1f sagAcross(noiseField(random, size, {90, 90}) * recipe.sag);
    const cv::Mat1f sagDown(noiseField(random, size, {90, 90}) * recipe.sag);
    const cv::Mat1f yarn(0.022 * noiseField(random, size, {2, 9}) + 0.022 * noiseField(random, size, {9, 2}));
    const cv::Mat1f light(1 + 0.025 * noiseField(random, size, cv::Size2d(size) / 1.5));
    const cv::Mat1f fray = noiseField(random, size, {1.6, 1.6});
    const auto skew = static_cast<float>(random.gaussian(0.012));
    const cv::Point2f phase(random.uniform(0.0F, 40.0F), random.uniform(0.0F, 40.0F));

    Cloth cloth{cv::Mat(size, CV_8UC3), flawArea(random, recipe)};
    cv::Mat1b softArea;
    cv::GaussianBlur(cloth.truth, softArea, {}, 1);
    parallelRows(size, {}, [&](cv::Range rows) {
        for (int y = rows.start; y < rows.end; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const cv::Point2f pixel(static_cast<float>(x), static_cast<float>(y));
                const cv::Point2f at =
                    pixel + phase + cv::Point2f(sagAcross(y, x) + skew * pixel.y, sagDown(y, x) - skew * pixel.x);
                const cv::Point2f threads = at / threadPitch;
                const float share = figureShare(
                    recipe.design, cv::Point2d(at.x / recipe.repeat.width, at.y / recipe.repeat.height), threads);
                const float relief =
                    1 + yarn(y, x) + 0.07F * std::sin(turn * threads.x / 2) * std::sin(turn * threads.y / 2);
                const cv::Vec3f sound = (recipe.ground + share * (recipe.figure - recipe.ground)) * relief;
                const cv::Vec3f colour =
                    sound + static_cast<float>(softArea(y, x)) / 255 * (damaged(recipe, sound, fray(y, x)) - sound);
                cloth.picture.at<cv::Vec3b>(y, x) = 245 * light(y, x) * colour + cv::Vec3f::all(1.5F * fray(y, x));
            }
        }
    });
    return cloth;
}

} // namespace pickglass::synthetic
