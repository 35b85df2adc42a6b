#pragma once

#include "engine/knitting/chart/chart.h"

namespace pickglass::knitting {

/// A chart with exactly these labels, and the other two vocabularies worked out by rule. It may break the syntax.
/// Without a `yarnType`, it has several yarns if any label needs them. Throws an Error for a number that is no label.
Chart chartFrom(const cv::Mat1b& labels, LabelSet set, std::optional<YarnType> yarnType = {});

/// The complete labels that the rest of the chart implies. They are our rules, and no measure of accuracy.
cv::Mat1b completeByRule(const Chart& chart);

/// Takes complete labels from elsewhere, such as a network, and changes nothing else.
void setCompleteLabels(Chart& chart, const cv::Mat1b& labels);

/// Gives a cell the likeliest instruction for its front label, marked as a guess where there is a choice.
/// The rows below it must have theirs.
void guessInstruction(Chart& chart, cv::Point cell);

} // namespace pickglass::knitting
