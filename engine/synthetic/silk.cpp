#include "engine/synthetic/silk.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::synthetic {
namespace {

void drawFlower(cv::Mat1b& mask, cv::Point centre, int radius, double turn) {
    constexpr int petals = 6;
    for (int petal = 0; petal < petals; ++petal) {
        const double angle = turn + 2 * CV_PI * petal / petals;
        cv::ellipse(mask, centre + cv::Point(0.55 * radius * cv::Point2d(std::cos(angle), std::sin(angle))),
                    {radius * 9 / 20, radius / 5}, angle * 180 / CV_PI, 0, 360, 255, cv::FILLED);
    }
    cv::circle(mask, centre, radius / 3, 255, cv::FILLED);
}

cv::Mat1b wholeMotifs(cv::Size size, cv::RNG& random) {
    constexpr int cell = 120;
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (int y = cell * 2 / 3, index = 0; y + cell / 2 < size.height; y += cell) {
        for (int x = cell * 2 / 3; x + cell / 2 < size.width; x += cell) {
            const cv::Point centre(x + random.uniform(-6, 7), y + random.uniform(-6, 7));
            const int radius = random.uniform(36, 46);
            if (++index % 3 == 2) {
                cv::circle(mask, centre, radius * 3 / 4, 255, radius / 3);
            } else {
                drawFlower(mask, centre, radius, random.uniform(0.0, 1.0));
            }
        }
    }
    return mask;
}

double rise(double nm, double middle) {
    return 1 / (1 + std::exp((middle - nm) / 18));
}

/// A red ground, and the motifs' yarn.
std::pair<double, double> reflectanceAt(double nm, Figuring figuring) {
    const double ground = 0.06 + 0.3 * rise(nm, 610) + 0.3 * rise(nm, 740);
    if (figuring == Figuring::Print) {
        return {ground, 0.1 + 0.45 * rise(nm, 520) + 0.1 * rise(nm, 740)};
    }
    return {ground, figuring == Figuring::Damask ? 1.2 * ground : 0.06 + 0.3 * rise(nm, 610) + 0.22 * rise(nm, 820)};
}

} // namespace

Silk weaveSilk(const SilkRecipe& recipe) {
    cv::RNG random(recipe.seed * 0x9E3779B97F4A7C15ULL + 1);
    const cv::Size size = recipe.size;
    Silk silk{{.states = cv::Mat1b::zeros(size)}, wholeMotifs(size, random)};
    cv::Mat1b all = silk.truth.clone();
    drawFlower(all, {size.width - 12, size.height - 10}, 40, 0);
    cv::Mat1f cover;
    cv::GaussianBlur(cv::Mat1f(all) / 255, cover, {}, 0.8);

    cv::Mat1f shade(size);
    cv::Mat1f stain(size);
    random.fill(shade, cv::RNG::NORMAL, 0, 0.03);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double relief = std::lerp(std::sin(1.7 * y), std::sin(1.3 * (x + y)), cover(y, x));
            shade(y, x) += static_cast<float>(1 + 0.06 * relief + 0.06 * std::sin(x / 90.0 + y / 140.0));
            const double away = std::hypot(x - 0.35 * size.width, y - 0.45 * size.height) / 55;
            stain(y, x) = recipe.isStained ? static_cast<float>(0.4 * std::exp(-away * away)) : 0;
        }
    }
    for (int band = 0; band < recipe.bands; ++band) {
        const double nm = silk.cube.wavelengths.emplace_back(400 + 600.0 * band / (recipe.bands - 1));
        const auto [ground, yarn] = reflectanceAt(nm, recipe.figuring);
        cv::Mat1f noise(size);
        random.fill(noise, cv::RNG::NORMAL, 0, 0.004);
        silk.cube.planes.emplace_back(
            cv::Mat(ground + (yarn - ground) * cover).mul(shade).mul(1 - stain * std::exp((400 - nm) / 200)) + noise);
    }
    return silk;
}

} // namespace pickglass::synthetic
