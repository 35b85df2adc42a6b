#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <QString>

#include <vector>

namespace pickglass::defects {

enum class Shape { Spot, Patch, VerticalLine, HorizontalLine, SlantedLine };

/// One connected flaw. Lengths are in pixels of the upright photograph.
struct Defect {
    cv::Rect bounds;
    cv::Point2d centre;
    double length = 0; ///< The longer side of the smallest rectangle round it.
    double width = 0;  ///< The shorter side; for a line, which may bend, its area over its length.
    int area = 0;
    Shape shape = Shape::Spot;
    double strength = 0; ///< 1 is the threshold of the default sensitivity.
    std::vector<cv::Point> outline;

    bool operator==(const Defect&) const = default;
};

/// The defects of a mask, strongest first. `scores` covers the same picture at any size, and may be empty.
std::vector<Defect> measureDefects(const cv::Mat1b& mask, const cv::Mat1f& scores, const Progress& progress = {});

/// A defect that a person marked with a rectangle. It has no strength.
Defect defectInBox(cv::Rect box);

/// The name in stored records and on the command line.
QString shapeKey(Shape shape);
Shape shapeFromKey(const QString& key);
QString shapeLabel(Shape shape);

} // namespace pickglass::defects
