#include "engine/texture/pattern.h"

#include "engine/core/statistics.h"
#include "engine/texture/planes.h"
#include "engine/texture/repeat_size.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace pickglass {
namespace {

std::pair<cv::Mat1f, cv::Mat1f> slopesOf(const cv::Mat1f& band) {
    std::pair<cv::Mat1f, cv::Mat1f> slopes;
    cv::Sobel(band, slopes.first, CV_32F, 1, 0, 3, 0.125, 0, cv::BORDER_REPLICATE);
    cv::Sobel(band, slopes.second, CV_32F, 0, 1, 3, 0.125, 0, cv::BORDER_REPLICATE);
    return slopes;
}

/// The terms of the least-squares fit of a shift, summed over square cells.
std::array<cv::Mat1f, 5> shiftTerms(const cv::Mat1f& error, const cv::Mat1f& expected, int cell,
                                    const Progress& progress) {
    const cv::Size cells((error.cols + cell - 1) / cell, (error.rows + cell - 1) / cell);
    std::array<cv::Mat1f, 5> terms;
    std::ranges::generate(terms, [&] { return cv::Mat1f(cells); });
    parallelRows({error.cols * cell, cells.height}, progress, [&](cv::Range cellRows) {
        const cv::Range rows(cellRows.start * error.rows / cells.height, cellRows.end * error.rows / cells.height);
        const auto [across, down] = slopesOf(expected.rowRange(rows));
        const cv::Mat1f wrong = error.rowRange(rows);
        const std::array<cv::Mat, 5> products{across.mul(across), across.mul(down), down.mul(down), across.mul(wrong),
                                              down.mul(wrong)};
        for (size_t term = 0; term < terms.size(); ++term) {
            resampled(products[term], {cells.width, cellRows.size()}).copyTo(terms[term].rowRange(cellRows));
        }
    });
    for (cv::Mat1f& term : terms) {
        term = blurred(term, 1.4, progress.part(0));
    }
    return terms;
}

/// Single threads wander by a pixel or so, which no block match follows and which is no flaw. This takes out of
/// `plane` what small shifts of `expected` explain, after Lucas and Kanade. `error` is `plane` without its lighting.
void forgiveWandering(cv::Mat1f& plane, const cv::Mat1f& error, const cv::Mat1f& expected, float furthest,
                      const Progress& progress) {
    auto [xx, xy, yy, shiftX, shiftY] = shiftTerms(error, expected, cvRound(4 * furthest), progress.part(0.5));
    const auto damping = static_cast<float>(0.1 * (cv::mean(xx)[0] + cv::mean(yy)[0]) + 1e-9);
    for (int index = 0; index < static_cast<int>(xx.total()); ++index) {
        const cv::Vec2f shift = cv::Matx22f(xx(index) + damping, xy(index), xy(index), yy(index) + damping)
                                    .solve(cv::Vec2f(shiftX(index), shiftY(index)), cv::DECOMP_LU);
        shiftX(index) = std::clamp(shift[0], -furthest, furthest);
        shiftY(index) = std::clamp(shift[1], -furthest, furthest);
    }
    parallelRows(plane.size(), progress.part(0.5), [&, shiftX = shiftX, shiftY = shiftY](cv::Range rows) {
        const auto [across, down] = slopesOf(expected.rowRange(rows));
        cv::Mat1f band = plane.rowRange(rows);
        changeEach(
            band, {},
            [](float& value, float slopeX, float x, float slopeY, float y) { value -= slopeX * x + slopeY * y; },
            across, resampledRows(shiftX, plane.size(), rows), down, resampledRows(shiftY, plane.size(), rows));
    });
}

} // namespace

std::optional<Pattern> Pattern::find(const std::vector<cv::Mat1f>& planes, const cv::Mat1b& cloth,
                                     const Progress& progress) {
    std::vector<std::optional<RepeatSize>> sizes(planes.size());
    parallelFor(static_cast<int>(planes.size()), progress.part(0.1),
                [&](int index) { sizes[index] = findRepeatSize(planes[index], progress); });
    const auto strongest =
        std::ranges::max_element(sizes, {}, [](const auto& size) { return size ? size->variance : 0; });
    const std::optional<RepeatSize> size = *strongest;
    if (!size) {
        return std::nullopt;
    }
    const cv::Mat1f& plane = planes[strongest - sizes.begin()];
    const cv::Mat1b planeCloth = resizedMask(cloth, plane.size());
    Pattern pattern;
    pattern.repeat_ = size->cell * (static_cast<double>(cloth.cols) / plane.cols);
    pattern.pictureWidth_ = cloth.cols;

    // Clipped, or a black hole would drag the matches round it towards the dark parts of the pattern.
    cv::Mat1f design = highPass(plane, pattern.lightingSigma(plane), progress.part(0.1));
    std::vector<float> samples = sampleCloth(design, planeCloth);
    changeEach(design, progress, [low = quantile(samples, 0.02), high = quantile(samples, 0.98)](float& value) {
        value = std::clamp(value, low, high);
    });
    pattern.matches_ = matchRepeats(design, planeCloth, size->cell, progress.part(0.8));
    return pattern;
}

double Pattern::repeatIn(const cv::Mat1f& plane) const {
    return std::max(repeat_.width, repeat_.height) * plane.cols / pictureWidth_;
}

double Pattern::lightingSigma(const cv::Mat1f& plane) const {
    return std::max(8.0, 0.8 * repeatIn(plane));
}

cv::Mat1f Pattern::onRepeats(const cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress) const {
    return medianOfRepeats(plane, cloth, matches_, progress);
}

cv::Mat1f Pattern::removeFrom(cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress) const {
    const double sigma = lightingSigma(plane);
    cv::Mat1f expected = onRepeats(highPass(plane, sigma, progress.part(0.05)), cloth, progress.part(0.7));
    changeEach(
        plane, progress, [](float& value, float predicted) { value -= predicted; }, expected);
    const auto furthest = static_cast<float>(std::max(1.0, repeatIn(plane) / 36));
    forgiveWandering(plane, highPass(plane, sigma, progress.part(0.05)), expected, furthest, progress.part(0.2));
    fillBackdrop(plane, cloth, progress.part(0));
    return expected;
}

} // namespace pickglass
