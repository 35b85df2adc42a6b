#pragma once

#include "engine/core/progress.h"
#include "engine/motifs/options.h"

#include <opencv2/core/mat.hpp>

namespace pickglass::motifs {

struct EdgeStages {
    std::vector<cv::Mat1b> smoothed;
    cv::Mat1f gradient;
    cv::Mat1f thinned;
    cv::Mat1b edges;
};

/// The paper's vector Canny: bilateral filter, vector Sobel, interpolated suppression and Otsu hysteresis.
/// Only the `counted` pixels set each plane's range and the thresholds.
EdgeStages detectEdges(const std::vector<cv::Mat1f>& planes, const cv::Mat1b& counted, const EdgeOptions& options,
                       const Progress& progress = {});

} // namespace pickglass::motifs
