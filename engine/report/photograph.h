#pragma once

#include "engine/core/scale.h"
#include "engine/report/report.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::report {

struct Mark {
    QString label;
    std::vector<cv::Point> outline;
    std::vector<std::vector<cv::Point>> openings;
    bool isFrame = false; ///< It shows where something was looked for, and not what was found.
};

/// Adds the part that was analysed, if that was not all of it.
void addRegion(std::vector<Mark>& marks, std::optional<cv::Rect> region);

/// A photograph with its marks, a scale bar, and close-ups of the first few. It keeps only small, compressed copies.
Drawing photograph(const cv::Mat& picture, const std::optional<Scale>& scale, const std::vector<Mark>& marks);

/// A photograph half as wide as the text, over its caption and a scale bar.
Drawing halfWidePhotograph(const cv::Mat& picture, const std::optional<Scale>& scale, const QString& caption);
/// Of two such. `right` may be empty.
Drawing sideBySide(const Drawing& left, const Drawing& right);

} // namespace pickglass::report
