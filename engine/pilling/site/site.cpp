#include "engine/pilling/site/site.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace pickglass::pilling {
namespace {

constexpr double martindaleRubbedMm = 90;
constexpr double longestSideMm = 300; // Of what is graded. No test rubs more.
constexpr double shortestSideMm = 3;

Polygon polygonOf(cv::Rect2f rect) {
    return {rect.tl(), {rect.br().x, rect.y}, rect.br(), {rect.x, rect.br().y}};
}

/// By clipping against each side in turn, which unlike OpenCV's intersection copes with sides that coincide.
Polygon common(Polygon polygon, Polygon window) {
    if (!window.empty() && cv::contourArea(window, true) < 0) {
        std::ranges::reverse(window);
    }
    for (size_t side = 0; side < window.size(); ++side) {
        const auto depth = [from = window[side], to = window[(side + 1) % window.size()]](cv::Point2f point) {
            return (to - from).cross(point - from);
        };
        Polygon kept;
        for (size_t corner = 0; corner < polygon.size(); ++corner) {
            const cv::Point2f one = polygon[corner];
            const cv::Point2f next = polygon[(corner + 1) % polygon.size()];
            if (depth(one) >= 0) {
                kept.push_back(one);
            }
            if (depth(one) * depth(next) < 0) {
                kept.push_back(one + (next - one) * (depth(one) / (depth(one) - depth(next))));
            }
        }
        polygon = kept;
    }
    return polygon;
}

cv::Point2f middleOf(const Polygon& polygon) {
    const cv::Moments moments = cv::moments(polygon);
    return cv::Point2d(moments.m10, moments.m01) / moments.m00;
}

Polygon shrunk(Polygon polygon, float share) {
    const cv::Point2f middle = middleOf(polygon);
    for (cv::Point2f& point : polygon) {
        point = middle + (point - middle) * share;
    }
    return polygon;
}

double diameterOf(const cv::RotatedRect& disc) {
    return std::max(disc.size.width, disc.size.height);
}

Scale scaleOf(const Setting& setting, const std::optional<cv::RotatedRect>& disc) {
    if (setting.scale) {
        return *setting.scale;
    }
    if (!setting.discMm) {
        throw Error(Text::tr("Pills are judged by their size, and this photograph has no scale. Give its resolution "
                             "or the disc's diameter, or draw a line of known length."));
    }
    if (!disc) {
        throw Error(Text::tr("No round specimen on a backdrop was found, so its diameter gives no scale. Give the "
                             "resolution, or draw a line of known length."));
    }
    return {diameterOf(*disc) / *setting.discMm};
}

Polygon rubbedPartOf(const Site& site, const Setting& setting, bool hasEdge) {
    const bool isMartindaleDisc = site.disc && site.scale.mm(diameterOf(*site.disc)) > 1.2 * martindaleRubbedMm;
    if (!setting.rubbedMm && !isMartindaleDisc) {
        return hasEdge ? shrunk(site.cloth, 0.9F) : site.cloth;
    }
    const auto diameter = static_cast<float>(setting.rubbedMm.value_or(martindaleRubbedMm) * site.scale.pixelsPerMm);
    cv::RotatedRect rubbed = site.disc.value_or(cv::RotatedRect(middleOf(site.cloth), {1, 1}, 0));
    rubbed.size = rubbed.size * static_cast<float>(diameter / diameterOf(rubbed));
    return common(pilling::polygonOf(rubbed), site.cloth);
}

} // namespace

double Site::rubbedSquareMm() const {
    return scale.squareMm(cv::contourArea(rubbed));
}

Polygon polygonOf(const cv::RotatedRect& ellipse) {
    std::vector<cv::Point2d> points;
    cv::ellipse2Poly(cv::Point2d(ellipse.center), cv::Size2d(ellipse.size) / 2.0, cvRound(ellipse.angle), 0, 355, 5,
                     points);
    return {points.begin(), points.end()};
}

Site locateSite(const cv::Mat& picture, const Setting& setting) {
    // No specimen and its backdrop fit in so small a picture, and thousands of tiles are graded the quicker.
    const bool isTile = setting.scale && setting.scale->mm(std::max(picture.cols, picture.rows)) < 38;
    const std::optional<SpecimenOutline> outline = isTile ? std::nullopt : findSpecimen(picture);
    Site site{.isScaleFromDisc = !setting.scale, .disc = outline ? outline->disc : std::nullopt};
    site.scale = scaleOf(setting, site.disc);

    const Polygon frame = polygonOf(cv::Rect2f({}, picture.size()));
    site.cloth = outline ? common(shrunk(outline->hull, 0.92F), frame) : frame;
    if (setting.region) { // The person knows best where the cloth was rubbed.
        const Polygon region = common(polygonOf(cv::Rect2f(*setting.region)), frame);
        site.cloth = site.rubbed = common(region, site.cloth).empty() ? region : common(region, site.cloth);
    } else {
        site.rubbed = rubbedPartOf(site, setting, outline.has_value());
    }
    const cv::Size2f extent = site.rubbed.empty() ? cv::Size2f() : cv::minAreaRect(site.rubbed).size;
    if (const double side = site.scale.mm(std::min(extent.width, extent.height)); side < shortestSideMm) {
        throw Error(Text::tr("At this scale the cloth is %L1 mm across, hardly more than a pill. Check the scale.")
                        .arg(side, 0, 'f', 1));
    }
    const auto reach = static_cast<float>(longestSideMm / 2 * site.scale.pixelsPerMm);
    const Polygon limit =
        polygonOf(cv::Rect2f(middleOf(site.rubbed) - cv::Point2f(reach, reach), cv::Size2f(2 * reach, 2 * reach)));
    site.cloth = common(site.cloth, limit);
    site.rubbed = common(site.rubbed, limit);
    return site;
}

} // namespace pickglass::pilling
