#include "engine/pilling/pills/relief.h"

#include "engine/core/picture.h"
#include "engine/core/statistics.h"
#include "engine/core/tiles.h"
#include "engine/pilling/pills/weave_filter.h"
#include "engine/texture/pattern.h"
#include "engine/texture/planes.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::pilling {
namespace {

constexpr double lightingSigma = Relief::pixels(4);

cv::Mat1f atPillSize(const cv::Mat1f& plane, const Progress& progress) {
    return cv::Mat1f(blurred(plane, Relief::pixels(0.5), progress.part(0)) -
                     blurred(plane, Relief::pixels(2), progress.part(0)));
}

float deviationIn(const cv::Mat1f& plane, const cv::Mat1b& area) {
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(plane, mean, deviation, area);
    return static_cast<float>(deviation[0]);
}

float grainIn(const cv::Mat1f& plane, const cv::Mat1b& area) {
    std::vector<float> samples = sampleCloth(plane, area, 100'000);
    return robustSpread(samples).deviation;
}

cv::Mat1b grownBy(const cv::Mat1b& mask, int pixels) {
    cv::Mat1b grown;
    cv::dilate(mask, grown, cv::Mat1b::ones(2 * pixels + 1, 2 * pixels + 1));
    return grown;
}

/// Takes a repeating design out of `plane`, if it has one that outweighs everything else at the size of pills.
bool removePrint(cv::Mat1f& plane, const cv::Mat1b& cloth, const cv::Mat1b& rubbed, const Progress& progress) {
    const std::optional<Pattern> pattern = std::min(plane.rows, plane.cols) < Relief::pixels(16)
                                               ? std::nullopt
                                               : Pattern::find({plane}, cloth, progress.part(0.5));
    if (!pattern) {
        return false;
    }
    cv::Mat1f plain = plane.clone();
    pattern->removeFrom(plain, cloth, progress.part(0.5));
    if (deviationIn(atPillSize(plain, progress), rubbed) > 0.7 * deviationIn(atPillSize(plane, progress), rubbed)) {
        return false;
    }
    plane = plain;
    return true;
}

float rubbedOverRim(const cv::Mat1f& heights, const cv::Mat1b& cloth, const cv::Mat1b& rubbed) {
    cv::Mat1b rim;
    cv::erode(cloth, rim, cv::Mat1b::ones(Relief::pixels(4), Relief::pixels(4)), {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
    rim.setTo(0, grownBy(rubbed, Relief::pixels(3)));
    const bool isWideEnough = Relief::scale.squareMm(cv::countNonZero(rim)) > 1000;
    return isWideEnough ? grainIn(heights, rubbed) / std::max(1e-4F, grainIn(heights, rim)) : 1;
}

/// The contrast of a design's strongest parts, which for sparse dots is far above its average.
float peakIn(const cv::Mat1f& plane, const cv::Mat1b& area) {
    std::vector<float> samples = sampleCloth(cv::abs(plane), area, 20'000);
    return quantile(samples, 0.998);
}

/// Whatever is far longer or darker than a pill's shadow: pen strokes, creases, holes and loose threads.
cv::Mat1b marksIn(const cv::Mat1f& heights, float grain) {
    constexpr float deepestShadow = 0.8F;
    cv::Mat1b marks = heights < -deepestShadow;
    for (const float sign : {-1.0F, 1.0F}) {
        std::vector<std::vector<cv::Point>> contours;
        cv::findContours(sign * heights > std::max(0.04F, 3 * grain), contours, cv::RETR_EXTERNAL,
                         cv::CHAIN_APPROX_SIMPLE);
        for (int index = 0; index < std::ssize(contours); ++index) {
            const cv::Size2f size = cv::minAreaRect(contours[index]).size;
            if (std::max(size.width, size.height) > Relief::pixels(9)) {
                cv::drawContours(marks, contours, index, 255, cv::FILLED);
            }
        }
    }
    return grownBy(marks, Relief::pixels(3));
}

} // namespace

Relief reliefOf(const cv::Mat& picture, const Site& site, const Progress& progress) {
    Relief relief{GreyView(picture, site.cloth, site.scale, Relief::scale, GreyView::Grey::AllDyesAlike)};
    const cv::Mat1b cloth = relief.view.maskOf(site.cloth);
    // Filters are unsure at the picture's own edge.
    const int margin = std::min(Relief::pixels(2.5), std::min(cloth.rows, cloth.cols) / 8);
    relief.rubbed = cv::Mat1b::zeros(cloth.size());
    relief.rubbed(grown({{}, cloth.size()}, -margin)) = 255;
    relief.rubbed &= relief.view.maskOf(site.rubbed);

    constexpr double blackOffset = 0.015; // Small, so that exposure hardly changes a contrast.
    cv::Mat1f plane;
    relief.view.pixels().convertTo(plane, CV_32F, 1 / whiteLevel(picture), blackOffset);
    cv::log(plane, plane);
    fillBackdrop(plane, cloth, progress.part(0));
    const cv::Mat1f whole = highPass(plane, lightingSigma, progress.part(0));
    const bool isPrinted = removePrint(plane, cloth, relief.rubbed, progress.part(0.5));
    constexpr float strayShareOfPrint = 0.25F; // No two repeats are quite alike.
    constexpr float mostStray = 0.14F;
    relief.strayContrast = isPrinted ? std::min(mostStray, strayShareOfPrint * peakIn(whole, relief.rubbed)) : 0;

    const cv::Mat1f withWeave = atPillSize(plane, progress);
    const cv::Mat1b marks = marksIn(withWeave, grainIn(withWeave, relief.rubbed)) & relief.rubbed;
    if (2 * cv::countNonZero(marks) < cv::countNonZero(relief.rubbed)) { // More would be the cloth's own design.
        relief.rubbed &= ~marks;
        fillBackdrop(plane, ~marks, progress.part(0));
    }
    plane = highPass(plane, lightingSigma, progress.part(0));
    relief.rubbedOverRim = rubbedOverRim(atPillSize(plane, progress), cloth & ~marks, relief.rubbed);
    relief.clothContrast = std::hypot(deviationIn(plane, relief.rubbed), relief.strayContrast);
    relief.heights = atPillSize(withoutWeave(plane, progress.part(0.5)), progress);
    relief.grain = grainIn(relief.heights, relief.rubbed);
    return relief;
}

} // namespace pickglass::pilling
