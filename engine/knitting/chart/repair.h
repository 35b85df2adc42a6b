#pragma once

#include "engine/knitting/chart/chart.h"

namespace pickglass::knitting {

/// For each cell, the probability of each front label.
using FrontProbabilities = cv::Mat_<cv::Vec<float, frontLabelCount>>;

/// The likeliest label of each cell, with its confidence, completed by rule. A single-yarn chart is always valid:
/// where those labels break the syntax, the likeliest valid ones found take their place, marked as repaired.
Chart likeliestChart(const FrontProbabilities& probabilities, YarnType yarnType);

} // namespace pickglass::knitting
