#pragma once

#include "engine/core/scale.h"
#include "engine/report/report.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::report {

struct Mark {
    QString label;
    std::vector<cv::Point> outline;
};

/// A photograph with its marks and a scale bar, no higher than `tallest`. It keeps only a small, compressed copy.
Drawing photograph(const cv::Mat& picture, const std::optional<Scale>& scale, const std::vector<Mark>& marks,
                   double tallest);

/// A row with a close-up of each of the first few marks.
Drawing closeUps(const cv::Mat& picture, const std::vector<Mark>& marks);

} // namespace pickglass::report
