#pragma once

#include "engine/defects/inspection.h"
#include "engine/evaluation/scores.h"

namespace pickglass::defects {

evaluation::Prediction predictionOf(const cv::Mat1b& mask, std::optional<cv::Size> repeat, Method method);

enum class Sweep { No, Yes };

/// Inspects a picture and scores the result. A sweep adds every tenth sensitivity, where the options have one.
evaluation::Trial tryOn(const cv::Mat& picture, std::optional<cv::Rect> region, const cv::Mat1b& truth,
                        const InspectionOptions& options, Sweep sweep, const Progress& progress = {});

} // namespace pickglass::defects
