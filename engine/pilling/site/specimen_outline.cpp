#include "engine/pilling/site/specimen_outline.h"

#include "engine/core/picture.h"
#include "engine/core/pieces.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <array>

namespace pickglass::pilling {
namespace {

constexpr int sketchSide = 160;
/// Red, green, blue and roughness: white cloth differs from white paper only in the last.
using Appearance = cv::Vec4f;
using Appearances = cv::Mat4f;

Appearances looksOf(const cv::Mat& picture) {
    constexpr int detail = 4;
    cv::Mat fine;
    const double shrink =
        std::min(1.0, static_cast<double>(detail * sketchSide) / std::max(picture.cols, picture.rows));
    cv::resize(picture, fine,
               {std::max(1, cvRound(picture.cols * shrink)), std::max(1, cvRound(picture.rows * shrink))}, 0, 0,
               cv::INTER_LINEAR); // Not averaged, which would smooth the weave away.
    fine = toEightBits(fine);
    cv::Mat roughness;
    cv::Laplacian(toGrey(fine), roughness, CV_16S);
    cv::convertScaleAbs(roughness, roughness);
    cv::medianBlur(roughness, roughness, 5); // An edge or a pen stroke is not rough.
    cv::Mat looks;
    cv::merge(fine.channels() == 1 ? std::vector{fine, fine, fine, roughness} : std::vector{fine, roughness}, looks);
    shrinkToFit(looks, sketchSide).convertTo(looks, CV_32F);
    cv::GaussianBlur(looks, looks, {}, 1);
    return looks;
}

struct Surface {
    Appearance mean;
    Appearance variance;
};

Surface surfaceIn(const Appearances& looks) {
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(looks, mean, deviation);
    return {mean, deviation.mul(deviation)};
}

/// From the three corners that are most alike, since a label or a ruler may lie in the fourth.
Surface backdropOf(const Appearances& looks) {
    const int side = std::max(1, std::min(looks.cols, looks.rows) / 12);
    std::vector<Appearances> corners;
    for (const int top : {0, looks.rows - side}) {
        for (const int left : {0, looks.cols - side}) {
            corners.emplace_back(looks(cv::Rect(left, top, side, side)));
        }
    }
    std::array<Surface, 4> candidates;
    for (Surface& candidate : candidates) {
        Appearances three;
        cv::vconcat(corners.data(), 3, three);
        candidate = surfaceIn(three);
        std::ranges::rotate(corners, corners.begin() + 1);
    }
    return std::ranges::min(candidates, {}, [](const Surface& surface) { return cv::sum(surface.variance)[0]; });
}

/// 0 where the picture looks like its corners and 1 where like its middle; nothing if those are alike.
std::optional<cv::Mat1f> likenessToMiddle(const Appearances& looks) {
    const Surface backdrop = backdropOf(looks);
    const Surface cloth =
        surfaceIn(looks(cv::Rect(looks.cols * 2 / 5, looks.rows * 2 / 5, looks.cols / 5, looks.rows / 5)));
    const Appearance difference = cloth.mean - backdrop.mean;
    const Appearance noise = cloth.variance + backdrop.variance + Appearance(16, 16, 16, 1);
    Appearance weights;
    cv::divide(difference, noise, weights);
    const float separation = weights.dot(difference);
    const bool isBackdropRougher = backdrop.mean[3] > 0.7 * cloth.mean[3];
    if (separation < (isBackdropRougher ? 40 : 6)) {
        return std::nullopt;
    }
    weights /= separation;
    cv::Mat1f likeness;
    cv::transform(looks, likeness,
                  cv::Matx<float, 1, 5>(
                      std::array{weights[0], weights[1], weights[2], weights[3], -weights.dot(backdrop.mean)}.data()));
    return likeness;
}

std::optional<cv::RotatedRect> discThrough(std::vector<cv::Point> contour, cv::Size frame) {
    const size_t whole = contour.size();
    std::erase_if(contour,
                  [&](cv::Point point) { return !cv::Rect(1, 1, frame.width - 2, frame.height - 2).contains(point); });
    if (contour.size() < std::max<size_t>(20, whole / 2)) {
        return std::nullopt;
    }
    cv::RotatedRect ellipse = cv::fitEllipseDirect(contour);
    const auto [shorter, longer] = std::minmax({ellipse.size.width, ellipse.size.height});
    const cv::Matx23d toAxes = cv::getRotationMatrix2D(ellipse.center, ellipse.angle, 1);
    double misfit = 0;
    for (const cv::Point point : contour) {
        const cv::Point2d turned = cv::Point2d(toAxes * cv::Vec3d(point.x, point.y, 1)) - cv::Point2d(ellipse.center);
        misfit += std::abs(2 * std::hypot(turned.x / ellipse.size.width, turned.y / ellipse.size.height) - 1);
    }
    constexpr double misfitOfHandCutDisc = 0.045; // That of a square is 0.09.
    ellipse.size += cv::Size2f(1, 1);             // The contour runs through the middles of the outermost pixels.
    return shorter > 0.7 * longer && misfit < misfitOfHandCutDisc * static_cast<double>(contour.size())
               ? std::optional(ellipse)
               : std::nullopt;
}

} // namespace

std::optional<SpecimenOutline> findSpecimen(const cv::Mat& picture) {
    const Appearances looks = looksOf(picture);
    const std::optional<cv::Mat1f> likeness =
        std::min(looks.cols, looks.rows) < smallestPictureSide ? std::nullopt : likenessToMiddle(looks);
    if (!likeness) {
        return std::nullopt;
    }
    const cv::Mat brush = cv::getStructuringElement(cv::MORPH_ELLIPSE, {7, 7});
    cv::Mat1b cloth;
    cv::morphologyEx(withHolesFilled(*likeness > 0.45), cloth, cv::MORPH_OPEN, brush);
    cv::morphologyEx(cloth, cloth, cv::MORPH_CLOSE, brush, {-1, -1}, 1, cv::BORDER_REPLICATE);
    std::vector<std::vector<cv::Point>> contours;
    cv::findContours(cloth, contours, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
    if (contours.empty()) {
        return std::nullopt;
    }
    const auto& contour = *std::ranges::max_element(contours, {}, [](const auto& one) { return cv::contourArea(one); });
    std::vector<cv::Point> hull;
    cv::convexHull(contour, hull);
    cv::Mat1b outside(cloth.size(), 255);
    cv::fillConvexPoly(outside, hull, 0);
    // Light that falls off towards the corners also sets them apart, but leaves much that is in between.
    const bool hasEdge = cv::countNonZero(outside & (*likeness > 0.25)) < 0.3 * cv::countNonZero(outside);
    const double area = cv::contourArea(contour);
    if (!hasEdge || area < 0.9 * cv::contourArea(hull) || area < 0.04 * static_cast<double>(cloth.total())) {
        return std::nullopt;
    }

    const float zoom =
        static_cast<float>(std::max(picture.cols, picture.rows)) / static_cast<float>(std::max(looks.cols, looks.rows));
    const auto inPicture = [zoom](cv::Point2f point) { return (point + cv::Point2f(0.5, 0.5)) * zoom; };
    SpecimenOutline outline;
    std::ranges::transform(hull, std::back_inserter(outline.hull), inPicture);
    if (const auto disc = discThrough(contour, cloth.size())) {
        outline.disc = cv::RotatedRect(inPicture(disc->center), disc->size * zoom, disc->angle);
    }
    return outline;
}

} // namespace pickglass::pilling
