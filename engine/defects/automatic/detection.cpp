#include "engine/defects/automatic/detection.h"

#include "engine/core/picture.h"
#include "engine/defects/automatic/flaw_regions.h"
#include "engine/defects/automatic/window_scan.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

/// The box round the cloth, no smaller than the least picture, and starting on even pixels so that it halves.
cv::Rect workingArea(const cv::Mat1b& cloth) {
    const cv::Rect bounds = cv::boundingRect(cloth);
    const cv::Size size(std::max(bounds.width, smallestPictureSide), std::max(bounds.height, smallestPictureSide));
    const cv::Point corner(std::min(bounds.x, cloth.cols - size.width), std::min(bounds.y, cloth.rows - size.height));
    return {cv::Point(corner.x / 2 * 2, corner.y / 2 * 2), corner + cv::Point(size)};
}

} // namespace

Detector surveyCloth(const cv::Mat& picture, const cv::Mat1b& cloth, const Progress& progress) {
    const cv::Rect area = workingArea(cloth);
    // Shared, so that they stay where the sightings point.
    const auto cues = std::make_shared<const Cues>(extractCues(picture(area), cloth(area), progress.part(0.72)));
    return [area, cloth, cues, sightings = scanWindows(*cues, cloth(area), progress.part(0.28))](
               const InspectionOptions& options, const Progress& drawing) {
        const Detection within = drawFlaws(sightings, area.size(), options.threshold(), drawing);
        Detection whole{cv::Mat1b::zeros(cloth.size()), cv::Mat1f::zeros(cloth.size() / 2), cues->repeat};
        within.mask.copyTo(whole.mask(area), cloth(area));
        within.scores.copyTo(whole.scores(cv::Rect(area.tl() / 2, within.scores.size())));
        return whole;
    };
}

} // namespace pickglass::defects
