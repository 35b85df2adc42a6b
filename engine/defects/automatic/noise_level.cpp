#include "engine/defects/automatic/noise_level.h"

#include "engine/core/statistics.h"
#include "engine/core/tiles.h"
#include "engine/texture/planes.h"

#include <opencv2/core.hpp>

#include <limits>

namespace pickglass::defects {
namespace {

constexpr int noiseRegionSide = 192;

/// The root mean square without the outliers, which are the flaws.
float trimmedDeviation(std::vector<float> samples) {
    for (float& sample : samples) {
        sample = std::abs(sample);
    }
    const float limit = 6.2F * median(samples);
    std::erase_if(samples, [limit](float sample) { return sample > limit; });
    return static_cast<float>(cv::norm(samples) / std::sqrt(samples.size()));
}

/// Slubs, pinholes and heathered yarn give extremes far beyond those of normal noise, but all over the cloth. This is
/// the deviation that normal noise would need to match the extreme of a typical part.
float deviationOfExtremes(const cv::Mat1f& contrast, const cv::Mat1b& cloth, const Standard& standard) {
    if (contrast.total() < 1024 || std::min(contrast.cols, contrast.rows) < 8) {
        return 0;
    }
    const cv::Size grid(std::min(5, contrast.cols / 4), std::min(5, contrast.rows / 4));
    std::vector<float> extremes;
    for (const cv::Rect part : splitIntoGrid(contrast.size(), grid)) {
        if (cloth((part.tl() + part.br()) / 2) != 0) {
            double lowest = 0;
            double highest = 0;
            cv::minMaxIdx(contrast(part), &lowest, &highest);
            extremes.push_back(static_cast<float>(std::max(-lowest * standard.falling, highest * standard.rising)));
        }
    }
    const float independentValues = static_cast<float>(contrast.total()) / static_cast<float>(4 * grid.area());
    return median(extremes) / std::sqrt(2 * std::log(independentValues));
}

std::optional<float> noiseOf(const cv::Mat1f& contrast, const cv::Mat1b& cloth, const Standard& standard,
                             size_t fewestSamples) {
    const std::vector<float> samples = sampleCloth(contrast, cloth, 1200);
    if (samples.size() < fewestSamples) {
        return std::nullopt;
    }
    const float deviation = std::max(trimmedDeviation(samples), deviationOfExtremes(contrast, cloth, standard));
    const float doubt = 1 + 3 / std::sqrt(static_cast<float>(samples.size())); // Few may understate it by chance.
    return doubt * std::hypot(deviation, standard.noiseFloor);
}

} // namespace

cv::Mat1f noiseLevels(const cv::Mat1f& contrast, const cv::Mat1b& cloth, const Standard& standard,
                      const Progress& progress) {
    const auto regions = [](int length, int breadth) {
        return std::max(1, length / std::max(noiseRegionSide, noiseRegionSide * noiseRegionSide / breadth));
    };
    const cv::Size grid(regions(contrast.cols, contrast.rows), regions(contrast.rows, contrast.cols));
    cv::Mat1f levels(grid, std::numeric_limits<float>::infinity());
    const std::vector<cv::Rect> parts = splitIntoGrid(contrast.size(), grid);
    parallelFor(grid.area(), progress, [&](int index) {
        const cv::Rect region = parts[index];
        levels(index) =
            noiseOf(contrast(region), cloth(region), standard, grid.area() == 1 ? 24 : 240).value_or(levels(index));
    });

    // A region that is mostly backdrop goes by the others.
    std::vector<float> known;
    std::copy_if(levels.begin(), levels.end(), std::back_inserter(known),
                 [](float level) { return std::isfinite(level); });
    if (known.size() < levels.total() && grid.area() > 1) {
        const float usual = known.empty() ? noiseOf(contrast, cloth, standard, 24).value_or(levels(0)) : median(known);
        std::replace_if(
            levels.begin(), levels.end(), [](float level) { return !std::isfinite(level); }, usual);
    }
    return levels;
}

} // namespace pickglass::defects
