#pragma once

#include "engine/pilling/site/site.h"

namespace pickglass::pilling {

/// A part of a picture in grey, at a chosen scale.
class GreyView {
public:
    enum class Grey {
        AsSeen,       ///< Mostly green, as the eye has it.
        AllDyesAlike, ///< The mean of red, green and blue.
    };

    GreyView(const cv::Mat& picture, const Polygon& part, Scale from, Scale to, Grey grey);

    [[nodiscard]] const cv::Mat& pixels() const { return pixels_; }
    [[nodiscard]] cv::Rect area() const { return box_; }
    [[nodiscard]] cv::Mat1b maskOf(const Polygon& inPicture) const;
    [[nodiscard]] cv::Point2f toPicture(cv::Point2f inView) const;

private:
    cv::Rect box_;
    cv::Mat pixels_;
};

} // namespace pickglass::pilling
