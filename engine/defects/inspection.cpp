#include "engine/defects/inspection.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/defects/automatic/detection.h"
#include "engine/defects/cloth_area.h"
#include "engine/defects/published/block_verdict.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

/// A capped lens or a blown-out exposure has no defects either, and must not pass for sound cloth.
bool showsNoDetail(const cv::Mat& picture, const cv::Mat1b& cloth) {
    const cv::Size size(std::min(picture.cols, 256), std::min(picture.rows, 256));
    cv::Mat samples;
    cv::Mat1b onCloth;
    cv::resize(picture, samples, size, 0, 0, cv::INTER_NEAREST);
    cv::resize(cloth, onCloth, size, 0, 0, cv::INTER_NEAREST);
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(toGrey(samples), mean, deviation, onCloth);
    return deviation[0] < 0.003 * whiteLevel(picture) || mean[0] < 0.02 * whiteLevel(picture);
}

} // namespace

QString doubtText(Doubt doubt) {
    switch (doubt) {
    case Doubt::NoDetail:
        return Text::tr("The picture shows next to no detail. Check the light, the exposure and the focus.");
    case Doubt::MostlyFlagged:
        return Text::tr("Over a third of the cloth is marked. Its design may not repeat within the picture.");
    }
    return {};
}

cv::Mat1b clothToInspect(const cv::Mat& picture, std::optional<cv::Rect> region, const InspectionOptions& options,
                         const Progress& progress) {
    const cv::Rect frame({}, picture.size());
    const cv::Rect area = region.value_or(frame) & frame;
    if (std::min(area.width, area.height) < smallestPictureSide) {
        throw Error(Text::tr("The region to inspect must cover at least %1 × %1 pixels of the picture.")
                        .arg(smallestPictureSide));
    }
    cv::Mat1b cloth = cv::Mat1b::zeros(picture.size());
    if (options.backdrop == Backdrop::LeftOut) {
        findCloth(picture(area), progress).copyTo(cloth(area));
    } else {
        cloth(area) = 255;
    }
    return cloth;
}

Detector prepareDetector(const cv::Mat& picture, const cv::Mat1b& cloth, const InspectionOptions& options,
                         const Progress& progress) {
    if (options.method == Method::Automatic) {
        return surveyCloth(picture, cloth, progress);
    }
    return std::bind_front(fuseCrops, gatherEvidence(picture, cloth, options, progress));
}

Inspection inspect(const cv::Mat& picture, std::optional<cv::Rect> region, const InspectionOptions& options,
                   const Progress& progress) {
    const cv::Mat1b cloth = clothToInspect(picture, region, options, progress.part(0.05));
    const Detection detection =
        prepareDetector(picture, cloth, options, progress.part(0.9))(options, progress.part(0.05));
    return conclude(picture, cloth, detection, progress.part(0));
}

Inspection conclude(const cv::Mat& picture, const cv::Mat1b& cloth, const Detection& detection,
                    const Progress& progress) {
    Inspection result{detection.mask,   cloth, {}, measureDefects(detection.mask, detection.scores, progress),
                      detection.repeat, {}};
    detection.scores.convertTo(result.heat, CV_8U, heatPerStrength);
    if (showsNoDetail(picture, cloth)) {
        result.doubts.push_back(Doubt::NoDetail);
    }
    if (cv::countNonZero(result.mask) > cv::countNonZero(cloth) / 3) {
        result.doubts.push_back(Doubt::MostlyFlagged);
    }
    return result;
}

} // namespace pickglass::defects
