#include "widgets/masks/selections.h"

#include "engine/core/picture.h"

#include <opencv2/imgproc.hpp>

namespace pickglass {
namespace {

Piece flood(const cv::Mat& picture, cv::Point seed, int tolerance) {
    constexpr int sidesOnly = 4; // Or it would leak through a slanted line one pixel wide.
    constexpr int markWith = 255 << 8;
    cv::Mat1b reached = cv::Mat1b::zeros(picture.size() + cv::Size(2, 2));
    cv::Rect bounds;
    cv::floodFill(picture, reached, seed, {}, &bounds, cv::Scalar::all(tolerance), cv::Scalar::all(tolerance),
                  sidesOnly | markWith | cv::FLOODFILL_MASK_ONLY | cv::FLOODFILL_FIXED_RANGE);
    return {bounds, reached(bounds + cv::Point(1, 1))};
}

} // namespace

Piece insidePolygon(const QPolygonF& corners, cv::Size picture) {
    std::vector<cv::Point> points;
    for (const QPointF corner : corners) {
        points.emplace_back(cvFloor(corner.x()), cvFloor(corner.y()));
    }
    const cv::Rect bounds = cv::boundingRect(points) & cv::Rect({}, picture);
    if (bounds.empty()) {
        return {};
    }
    Piece piece{bounds, cv::Mat1b::zeros(bounds.size())};
    cv::fillPoly(piece.pixels, points, 255, cv::LINE_8, 0, -bounds.tl());
    return piece;
}

Piece sameClassAround(const cv::Mat1b& mask, cv::Point seed) {
    return cv::Rect({}, mask.size()).contains(seed) ? flood(mask, seed, 0) : Piece();
}

Piece sameColourAround(const cv::Mat& picture, cv::Rect view, cv::Point seed, int tolerance) {
    constexpr int finest = 2000;
    view &= cv::Rect({}, picture.size());
    if (!view.contains(seed)) {
        return {};
    }
    cv::Mat smooth;
    cv::GaussianBlur(toEightBits(shrinkToFit(picture(view), finest)), smooth, {}, 1.2);
    const cv::Point inView = seed - view.tl();
    const Piece found =
        flood(smooth, {inView.x * smooth.cols / view.width, inView.y * smooth.rows / view.height}, tolerance);
    const auto inPicture = [&](cv::Point point) {
        return view.tl() + cv::Point(point.x * view.width / smooth.cols, point.y * view.height / smooth.rows);
    };
    Piece piece{{inPicture(found.bounds.tl()), inPicture(found.bounds.br())}, {}};
    cv::resize(withHolesFilled(found.pixels), piece.pixels, piece.bounds.size());
    piece.pixels = piece.pixels > 127;
    return piece;
}

} // namespace pickglass
