#include "engine/knitting/learning/augmentation.h"

#include "engine/core/tiles.h"
#include "engine/knitting/chart/editing.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace pickglass::knitting {
namespace {

constexpr int patchPixels = patchSide * pixelsPerStitch;

/// Normal noise with this many independent values along each side of a patch, and smooth between them.
cv::Mat smoothNoise(cv::Size knots, int channels, double deviation, cv::RNG& random) {
    cv::Mat noise(knots, CV_32FC(channels));
    random.fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(deviation));
    cv::resize(noise, noise, {patchPixels, patchPixels});
    return noise;
}

int randomStart(int side, int overhang, cv::RNG& random) {
    return random.uniform(std::min(0, side - patchSide) - overhang, std::max(0, side - patchSide) + overhang + 1);
}

/// A real fabric's stitches stray from the grid by themselves; a rendered one's must be made to.
Planes warpedPatch(const Example& example, cv::Point firstCell, cv::RNG& random) {
    const float reach = example.isRendered ? 3.5F : 2.0F;
    const cv::Vec2f lifted(0, example.isRendered ? 1.5F : 0); // To where the stitches lie in labelled photographs.
    const cv::Vec2f start = cv::Vec2f(cv::Point2f(firstCell * pixelsPerStitch)) + lifted +
                            cv::Vec2f(random.uniform(-reach, reach), random.uniform(-reach, reach));
    const int knots = random.uniform(3, 6);
    cv::Mat2f sources = smoothNoise({knots, knots}, 2, random.uniform(0.5F, example.isRendered ? 2.4F : 1.8F), random);
    for (int y = 0; y < patchPixels; ++y) {
        for (int x = 0; x < patchPixels; ++x) {
            sources(y, x) += start + cv::Vec2f(static_cast<float>(x), static_cast<float>(y));
        }
    }
    cv::Mat whole;
    cv::Mat fraction;
    cv::convertMaps(sources, {}, whole, fraction, CV_16SC2);
    Planes patch;
    cv::remap(example.planes[0], patch[0], whole, fraction, cv::INTER_CUBIC, cv::BORDER_REFLECT);
    cv::remap(example.planes[1], patch[1], whole, fraction, cv::INTER_LINEAR, cv::BORDER_REFLECT);
    return patch;
}

void rephotograph(Planes& planes, bool isRendered, cv::RNG& random) {
    cv::Mat1f& lightness = planes[0];
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(lightness, mean, deviation);
    const double contrast = deviation[0] + 1e-4;

    const cv::Mat1f centred = (lightness - mean[0]) / contrast;
    lightness =
        (centred + random.uniform(-0.15, 0.15) * cv::abs(centred).mul(cv::min(cv::abs(centred), 2.5))) * contrast;
    const double noise = contrast * random.uniform(0.0, isRendered ? 0.55 : 0.4);
    const int grains = random.uniform(patchPixels / 3, patchPixels * 2 / 3);
    lightness += smoothNoise({grains, grains}, 1, noise, random);
    lightness +=
        smoothNoise({random.uniform(4, 24), random.uniform(4, 24)}, 1, contrast * random.uniform(0.0, 0.3), random);
    if (random.uniform(0, 5) < 2) {
        const double sigma = random.uniform(0.4, 1.3);
        cv::GaussianBlur(lightness, lightness, {7, 7}, sigma, sigma * random.uniform(0.75, 1.3));
    } else if (random.uniform(0, 3) == 0) { // Cameras sharpen.
        cv::Mat1f soft;
        cv::GaussianBlur(lightness, soft, {5, 5}, 1);
        lightness += (lightness - soft) * random.uniform(0.0, 1.2);
    }
    cv::Mat1f grain(lightness.size());
    random.fill(grain, cv::RNG::UNIFORM, -1, 1);
    lightness += grain * (contrast * random.uniform(0.0, 0.15));

    if (random.uniform(0, 6) == 0) { // Undyed yarn, or a photograph without colour.
        planes[1] = 0;
    } else {
        planes[1] = planes[1] * random.uniform(0.3, 1.5) + smoothNoise({40, 40}, 1, 0.4 * noise, random);
    }
}

} // namespace

View randomView(const Example& example, cv::RNG& random) {
    const int overhang = example.isRendered ? 0 : random.uniform(0, 4);
    const cv::Rect patch(randomStart(example.chart.columns(), overhang, random),
                         randomStart(example.chart.rows(), overhang, random), patchSide, patchSide);
    View view{warpedPatch(example, patch.tl(), random), Chart(patch.size()), cv::Mat1b::zeros(patch.size())};
    for (int y = 0; y < patchSide; ++y) {
        for (int x = 0; x < patchSide; ++x) {
            const cv::Point cell = patch.tl() + cv::Point(x, y);
            view.chart[{x, y}] = example.chart[{std::clamp(cell.x, 0, example.chart.columns() - 1),
                                                std::clamp(cell.y, 0, example.chart.rows() - 1)}];
            view.isLabelled(y, x) = example.chart.bounds().contains(cell) ? 255 : 0;
        }
    }
    if (random.uniform(0, 2) == 0) {
        view.chart = mirrored(view.chart);
        cv::flip(view.isLabelled, view.isLabelled, 1);
        for (cv::Mat1f& plane : view.planes) {
            cv::flip(plane, plane, 1);
        }
    }
    rephotograph(view.planes, example.isRendered, random);
    view.planes = normalised(view.planes);
    return view;
}

void splice(View& view, const View& other, cv::RNG& random) {
    const int depth = random.uniform(3, patchSide / 2 + 1);
    cv::Rect part(random.uniform(0, 2) * (patchSide - depth), 0, depth, patchSide);
    if (random.uniform(0, 2) == 0) {
        part = {part.y, part.x, part.height, part.width};
    }
    const cv::Rect pixels(part.tl() * pixelsPerStitch, part.size() * pixelsPerStitch);
    for (std::size_t plane = 0; plane < view.planes.size(); ++plane) {
        other.planes[plane](pixels).copyTo(view.planes[plane](pixels));
    }
    for (int y = part.y; y < part.br().y; ++y) {
        std::copy_n(&other.chart[{part.x, y}], part.width, &view.chart[{part.x, y}]);
    }
    // A stitch at the seam may show on its other side.
    view.isLabelled(grown(part, 1) & view.chart.bounds()) = 0;
    other.isLabelled(part).copyTo(view.isLabelled(part));
}

} // namespace pickglass::knitting
