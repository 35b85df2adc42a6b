#include "engine/defects/automatic/weave.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/core/tiles.h"
#include "engine/texture/planes.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

constexpr int windowSide = 64;
constexpr int regionSide = 448;
constexpr int margin = windowSide / 2;
/// Power counts as weave beyond this many times the median of its ring, and from this ring outwards.
constexpr float peakRatio = 2.5F;
constexpr int lowestRing = 5;

/// The power spectrum of the region. Its geometric mean over many windows ignores the few that hold a flaw.
cv::Mat1f typicalSpectrum(const cv::Mat1f& detail, const cv::Mat1b& cloth) {
    const cv::Size size(std::min(windowSide, detail.cols), std::min(windowSide, detail.rows));
    const cv::Size count(std::clamp(2 * detail.cols / windowSide - 1, 1, 6),
                         std::clamp(2 * detail.rows / windowSide - 1, 1, 6));
    cv::Mat1f taper;
    cv::createHanningWindow(taper, size, CV_32F);
    cv::Mat1f padded = cv::Mat1f::zeros(windowSide, windowSide);
    cv::Mat1f logSum = padded.clone();
    cv::Mat1f power(padded.size());
    cv::Mat2f spectrum;
    int windows = 0;
    for (int index = 0; index < count.area(); ++index) {
        const cv::Rect window({(detail.cols - size.width) * (index % count.width) / std::max(1, count.width - 1),
                               (detail.rows - size.height) * (index / count.width) / std::max(1, count.height - 1)},
                              size);
        if (2 * cv::countNonZero(cloth(window)) < size.area()) {
            continue;
        }
        cv::multiply(detail(window), taper, padded(cv::Rect({}, size)));
        cv::dft(padded, spectrum, cv::DFT_COMPLEX_OUTPUT);
        std::transform(spectrum[0], spectrum[0] + spectrum.total(), power[0],
                       [](const cv::Vec2f& value) { return value.dot(value) + 1e-9F; });
        cv::log(power, power);
        logSum += power;
        ++windows;
    }
    cv::exp(logSum / std::max(1, windows), power);
    return power;
}

int signedFrequency(int bin) {
    return bin > windowSide / 2 ? bin - windowSide : bin;
}

/// The filter that passes what exceeds the median power of its ring of frequencies.
cv::Mat1f peakKernel(const cv::Mat1f& power) {
    const auto ringOf = [](int x, int y) {
        return cvRound(cv::norm(cv::Point(signedFrequency(x), signedFrequency(y))));
    };
    std::vector<std::vector<float>> rings(windowSide);
    for (int y = 0; y < windowSide; ++y) {
        for (int x = 0; x < windowSide; ++x) {
            rings[ringOf(x, y)].push_back(power(y, x));
        }
    }
    std::vector<float> floors(rings.size());
    std::ranges::transform(rings, floors.begin(), [](std::vector<float>& ring) { return peakRatio * median(ring); });
    cv::Mat2f gain(power.size());
    for (int y = 0; y < windowSide; ++y) {
        for (int x = 0; x < windowSide; ++x) {
            const int ring = ringOf(x, y);
            gain(y, x) = {ring < lowestRing ? 0 : std::max(0.0F, 1 - floors[ring] / power(y, x)), 0};
        }
    }
    cv::Mat1f kernel;
    cv::idft(gain, kernel, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);
    return kernel;
}

/// Where the filter hangs over the cloth's edge it sees less weave, and this is the share that it still sees.
cv::Mat1f shareSeen(const cv::Mat1b& cloth, const cv::Mat1f& kernel) {
    cv::Mat1f across = cv::Mat1f::zeros(1, windowSide + 1);
    cv::Mat1f down = across.clone();
    for (int y = 0; y < windowSide; ++y) {
        for (int x = 0; x < windowSide; ++x) {
            const float weight = kernel(y, x) * kernel(y, x) + 1e-20F;
            across(signedFrequency(x) + margin) += weight;
            down(signedFrequency(y) + margin) += weight;
        }
    }
    cv::Mat1f share;
    cv::sepFilter2D(cloth, share, CV_32F, across / (255 * cv::sum(across)[0]), down / cv::sum(down)[0], {-1, -1}, 0,
                    cv::BORDER_CONSTANT);
    return cv::Mat1f(cv::max(share, 0.25));
}

/// Makes up for the share that was not seen. That is never exact, so the bolder the weave is against the rest of
/// `detail`, the more of that rest is put down to the weave as well.
void mendEdges(cv::Mat1f weave, const cv::Mat1f& detail, const cv::Mat1f& share) {
    const auto boldness = static_cast<float>(cv::norm(weave) / (cv::norm(detail, weave) + 1e-6));
    changeEach(
        weave, {},
        [boldness](float& woven, float value, float seen) {
            const float doubt = 1.5F * boldness * (1 - seen);
            woven = value - (value - woven / seen) / std::sqrt(1 + doubt * doubt);
        },
        detail, share);
}

} // namespace

cv::Mat1f regularWeave(const cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress) {
    cv::Mat1f weave(plane.size());
    const std::vector<cv::Rect> regions = splitIntoTiles(plane.size(), regionSide);
    parallelFor(static_cast<int>(regions.size()), progress, [&](int index) {
        const cv::Rect region = regions[index];
        const cv::Rect context = grown(region, margin) & cv::Rect({}, plane.size());
        cv::Mat1f detail = highPass(plane(context), 6);
        std::vector<float> samples = sampleCloth(detail, cloth(context), 1000);
        const float limit = 3 * robustSpread(samples).deviation; // Or a strong flaw would echo round about.
        detail = cv::max(cv::Mat(cv::min(detail, limit)), -limit);

        const cv::Size size(cv::getOptimalDFTSize(region.width + 2 * margin),
                            cv::getOptimalDFTSize(region.height + 2 * margin));
        const cv::Rect placed = context - region.tl() + cv::Point(margin, margin);
        cv::Mat1b paddedCloth = cv::Mat1b::zeros(size);
        cv::Mat1f filtered = cv::Mat1f::zeros(size);
        cloth(context).copyTo(paddedCloth(placed));
        detail.copyTo(filtered(placed), cloth(context));

        const cv::Mat1f kernel = peakKernel(typicalSpectrum(detail, cloth(context)));
        cv::Mat1f filter = cv::Mat1f::zeros(size);
        for (int y = 0; y < windowSide; ++y) {
            for (int x = 0; x < windowSide; ++x) {
                filter((signedFrequency(y) + size.height) % size.height,
                       (signedFrequency(x) + size.width) % size.width) = kernel(y, x);
            }
        }
        cv::dft(filter, filter);
        cv::dft(filtered, filtered);
        cv::mulSpectrums(filtered, filter, filtered, 0);
        cv::idft(filtered, filtered, cv::DFT_SCALE | cv::DFT_REAL_OUTPUT);
        const cv::Rect kept({margin, margin}, region.size());
        filtered(kept).copyTo(weave(region));
        if (cv::countNonZero(paddedCloth) < grown(kept, margin).area()) {
            mendEdges(weave(region), detail(region - context.tl()), shareSeen(paddedCloth, kernel)(kept));
        }
    });
    return weave;
}

} // namespace pickglass::defects
