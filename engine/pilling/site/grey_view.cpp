#include "engine/pilling/site/grey_view.h"

#include "engine/core/picture.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::pilling {

GreyView::GreyView(const cv::Mat& picture, const Polygon& part, Scale from, Scale to, Grey grey)
    : box_(cv::boundingRect(part) & cv::Rect({}, picture.size())) {
    if (grey == Grey::AllDyesAlike && picture.channels() == 3) {
        cv::transform(picture(box_), pixels_, cv::Matx13f::all(1.0F / 3));
    } else {
        pixels_ = toGrey(picture(box_));
    }
    const double zoom = to.pixelsPerMm / from.pixelsPerMm;
    const cv::Size size(std::max(1, cvRound(box_.width * zoom)), std::max(1, cvRound(box_.height * zoom)));
    if (size != box_.size()) {
        cv::Mat resized;
        cv::resize(pixels_, resized, size, 0, 0, zoom < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
        pixels_ = resized;
    }
}

cv::Mat1b GreyView::maskOf(const Polygon& inPicture) const {
    std::vector<cv::Point> corners;
    for (const cv::Point2d point : inPicture) {
        corners.emplace_back(cvRound((point.x - box_.x) * pixels_.cols / box_.width),
                             cvRound((point.y - box_.y) * pixels_.rows / box_.height));
    }
    cv::Mat1b mask = cv::Mat1b::zeros(pixels_.size());
    cv::fillConvexPoly(mask, corners, 255);
    return mask;
}

cv::Point2f GreyView::toPicture(cv::Point2f inView) const {
    return cv::Point2d(box_.x + (inView.x + 0.5) * box_.width / pixels_.cols,
                       box_.y + (inView.y + 0.5) * box_.height / pixels_.rows);
}

} // namespace pickglass::pilling
