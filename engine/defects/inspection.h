#pragma once

#include "engine/core/progress.h"
#include "engine/defects/defect.h"
#include "engine/defects/options.h"

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace pickglass::defects {

/// What either method hands back, for the whole picture.
struct Detection {
    cv::Mat1b mask;
    cv::Mat1f scores; ///< At half size. 1 is the threshold of the default sensitivity.
    std::optional<cv::Size> repeat;
};

/// The quick last step of a method, whose options may differ from the first step's in sensitivity and cut.
using Detector = std::function<Detection(const InspectionOptions&, const Progress&)>;

/// A reason to look at the photograph before trusting the result. Stored by number, so add only at the end.
enum class Doubt { NoDetail, MostlyFlagged };

QString doubtText(Doubt doubt);

/// The heat of a strength of 1. The scale is the same for every picture, so sound cloth stays cold.
constexpr int heatPerStrength = 64;

struct Inspection {
    cv::Mat1b mask;
    cv::Mat1b cloth; ///< What was inspected.
    cv::Mat1b heat;  ///< At half size.
    std::vector<Defect> defects;
    std::optional<cv::Size> repeat;
    std::vector<Doubt> doubts;
};

/// The cloth within `region`, or within the whole picture. Throws an Error if the region is too small.
cv::Mat1b clothToInspect(const cv::Mat& picture, std::optional<cv::Rect> region, const InspectionOptions& options,
                         const Progress& progress = {});

/// The slow step of a method.
Detector prepareDetector(const cv::Mat& picture, const cv::Mat1b& cloth, const InspectionOptions& options,
                         const Progress& progress = {});

Inspection inspect(const cv::Mat& picture, std::optional<cv::Rect> region, const InspectionOptions& options,
                   const Progress& progress = {});

/// The last step of `inspect`, for a caller that already has the detection.
Inspection conclude(const cv::Mat& picture, const cv::Mat1b& cloth, const Detection& detection,
                    const Progress& progress = {});

} // namespace pickglass::defects
