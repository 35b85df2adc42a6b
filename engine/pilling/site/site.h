#pragma once

#include "engine/core/scale.h"
#include "engine/pilling/site/specimen_outline.h"

namespace pickglass::pilling {

using Polygon = std::vector<cv::Point2f>;

/// What is known of a photograph before looking at it.
struct Setting {
    std::optional<Scale> scale;
    std::optional<double> discMm;   ///< Gives the scale where there is none.
    std::optional<double> rubbedMm; ///< The diameter of the rubbed area, if not the usual one.
    std::optional<cv::Rect> region;
};

/// The part of a photograph that is graded. Polygons are convex, and in pixels of the picture.
struct Site {
    Scale scale;
    bool isScaleFromDisc = false;
    std::optional<cv::RotatedRect> disc;
    Polygon cloth; ///< The specimen without its frayed edge.
    Polygon rubbed;

    [[nodiscard]] double rubbedSquareMm() const;
};

/// Throws an Error that asks for a scale if there is none.
Site locateSite(const cv::Mat& picture, const Setting& setting);

Polygon polygonOf(const cv::RotatedRect& ellipse);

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
