#include "engine/core/cube_colour.h"

#include "engine/core/mixing_kernels.h"
#include "engine/core/parallel.h"
#include "engine/core/statistics.h"

#include <opencv2/core.hpp>

namespace pickglass {
namespace {

/// Linear sRGB of one wavelength, from the fit of Wyman, Sloan and Shirley (2013) to the CIE 1931 observer.
cv::Vec3d responseAt(double nm) {
    const auto lobe = [nm](double peak, double below, double above) {
        return std::exp(-0.5 * std::pow((nm - peak) / (nm < peak ? below : above), 2));
    };
    const cv::Vec3d xyz(1.056 * lobe(599.8, 37.9, 31.0) + 0.362 * lobe(442.0, 16.0, 26.7) -
                            0.065 * lobe(501.1, 20.4, 26.2),
                        0.821 * lobe(568.8, 46.9, 40.5) + 0.286 * lobe(530.9, 16.3, 31.1),
                        1.217 * lobe(437.0, 11.8, 36.0) + 0.681 * lobe(459.0, 26.0, 13.8));
    return cv::Matx33d(3.2406, -1.5372, -0.4986, -0.9689, 1.8758, 0.0415, 0.0557, -0.2040, 1.0570) * xyz;
}

/// Of each visible band, such that a flat spectrum is grey. None if they are too few.
std::vector<std::pair<int, cv::Vec3f>> colourWeights(const Cube& cube) {
    std::vector<std::pair<double, int>> visible;
    for (const int band : cube.wavelengths.empty() ? Bands() : cube.usableBands()) {
        if (const double nm = cube.wavelengths[band]; nm >= 395 && nm <= 720) {
            visible.emplace_back(nm, band);
        }
    }
    std::ranges::sort(visible);
    if (visible.size() < 5 || visible.front().first > 470 || visible.back().first < 620) {
        return {};
    }
    std::vector<std::pair<int, cv::Vec3f>> weights;
    cv::Vec3f white;
    for (size_t index = 0; index < visible.size(); ++index) {
        const double width =
            visible[std::min(index + 1, visible.size() - 1)].first - visible[index > 0 ? index - 1 : 0].first;
        white += weights.emplace_back(visible[index].second, responseAt(visible[index].first) * width).second;
    }
    for (auto& [band, weight] : weights) {
        cv::divide(weight, white, weight);
    }
    return weights;
}

cv::Mat1b srgbTable(int steps) {
    cv::Mat1b table(1, steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double light = static_cast<double>(step) / steps;
        table(step) = cv::saturate_cast<uchar>(
            255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * std::pow(light, 1 / 2.4) - 0.055));
    }
    return table;
}

} // namespace

cv::Mat trueColour(const Cube& cube, const Progress& progress) {
    const std::vector<std::pair<int, cv::Vec3f>> weights = colourWeights(cube);
    if (weights.empty()) {
        const Bands& given = cube.defaultBands;
        return falseColour(cube, given.size() == 3 ? std::array{given[0], given[1], given[2]} : spreadBands(cube));
    }
    constexpr int steps = 8191;
    static const cv::Mat1b encoded = srgbTable(steps);
    cv::Mat1f shares(3, static_cast<int>(weights.size()));
    for (int index = 0; index < shares.cols; ++index) {
        cv::Mat(weights[index].second).copyTo(shares.col(index));
    }
    cv::Mat3b picture(cube.states.size());
    parallelFor(picture.rows, progress, [&](int y) {
        std::vector<const float*> rows;
        for (const auto& [band, weight] : weights) {
            rows.push_back(cube.planes[band][y]);
        }
        cv::Mat1f light(3, picture.cols);
        for (int channel = 0; channel < 3; ++channel) {
            mixRows(rows, shares[channel], {light[channel], static_cast<size_t>(light.cols)});
        }
        for (int x = 0; x < picture.cols; ++x) {
            for (int channel = 0; channel < 3; ++channel) {
                picture(y, x)[channel] = encoded(cvRound(steps * std::clamp(light(channel, x), 0.0F, 1.0F)));
            }
        }
    });
    return cube.upright(picture);
}

cv::Mat falseColour(const Cube& cube, const std::array<int, 3>& bands) {
    std::array<cv::Mat, 3> channels;
    std::ranges::transform(bands, channels.begin(), [&](int band) { return stretched(cube.planes.at(band)); });
    cv::Mat picture;
    cv::merge(channels, picture);
    return cube.upright(picture);
}

std::array<int, 3> spreadBands(const Cube& cube) {
    const Bands usable = cube.usableBands();
    return {usable.at(usable.size() * 3 / 4), usable.at(usable.size() / 2), usable.at(usable.size() / 5)};
}

cv::Mat1b stretched(const cv::Mat1f& plane) {
    std::vector<float> samples;
    const int step = cvCeil(std::sqrt(static_cast<double>(plane.total()) / 20'000));
    for (int y = 0; y < plane.rows; y += step) {
        for (int x = 0; x < plane.cols; x += step) {
            samples.push_back(plane(y, x));
        }
    }
    const float low = quantile(samples, 0.005);
    const double gain = 255 / std::max<double>(quantile(samples, 0.995) - low, 1e-9);
    cv::Mat1b picture;
    plane.convertTo(picture, CV_8U, gain, -low * gain);
    return picture;
}

} // namespace pickglass
