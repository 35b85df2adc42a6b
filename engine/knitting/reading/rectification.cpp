#include "engine/knitting/reading/rectification.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/core/tiles.h"
#include "engine/knitting/learning/inputs.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace pickglass::knitting {
namespace {

/// As OpenCV counts: from the middle of the first pixel.
std::vector<cv::Point2f> pixelCentres(const Corners& corners, cv::Point2d origin = {}) {
    std::vector<cv::Point2f> centres;
    for (const cv::Point2d corner : corners) {
        centres.emplace_back(corner - origin - cv::Point2d(0.5, 0.5));
    }
    return centres;
}

} // namespace

Corners cornersOf(cv::Rect2d area) {
    return {area.tl(), {area.br().x, area.y}, area.br(), {area.x, area.br().y}};
}

void checkCorners(const Corners& corners, cv::Size picture) {
    constexpr double shortestSide = 8;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const cv::Point2d corner = corners[index];
        const cv::Point2d next = corners[(index + 1) % 4];
        if (!cv::Rect2d(-1, -1, picture.width + 2, picture.height + 2).contains(corner)) {
            throw Error(Text::tr("A corner of the swatch lies outside the photograph."));
        }
        if (cv::norm(next - corner) < shortestSide) {
            throw Error(Text::tr("Two corners of the swatch are too close together."));
        }
        if ((next - corner).cross(corners[(index + 2) % 4] - next) <= 0) {
            throw Error(Text::tr("The corners must go clockwise round the swatch: top left, top right, bottom right, "
                                 "bottom left."));
        }
    }
}

cv::Mat rectify(const cv::Mat& picture, const Corners& corners) {
    constexpr int longestSide = 32'000; // Of what OpenCV can warp.
    checkCorners(corners, picture.size());
    if (corners == cornersOf(cv::Rect({}, picture.size()))) {
        return picture;
    }
    const cv::Size size(cvRound(std::max(cv::norm(corners[1] - corners[0]), cv::norm(corners[2] - corners[3]))),
                        cvRound(std::max(cv::norm(corners[3] - corners[0]), cv::norm(corners[2] - corners[1]))));
    const cv::Rect around = grown(cv::boundingRect(pixelCentres(corners)), 2) & cv::Rect({}, picture.size());
    if (std::max({size.width, size.height, around.width, around.height}) > longestSide) {
        throw Error(Text::tr("A swatch can be at most %1 pixels long. Mark a smaller part.").arg(longestSide));
    }
    const cv::Mat transform =
        cv::getPerspectiveTransform(pixelCentres(corners, around.tl()), pixelCentres(cornersOf(cv::Rect({}, size))));
    cv::Mat swatch;
    cv::warpPerspective(picture(around), swatch, transform, size, cv::INTER_CUBIC, cv::BORDER_REPLICATE);
    return swatch;
}

cv::Mat rectify(const cv::Mat& picture, const Corners& corners, cv::Size grid, int pixelsPerStitch) {
    return resizedSharply(rectify(picture, corners), grid * pixelsPerStitch);
}

} // namespace pickglass::knitting
