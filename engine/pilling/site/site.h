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

} // namespace pickglass::pilling
