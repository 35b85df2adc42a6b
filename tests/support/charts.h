#pragma once

#include "engine/knitting/chart/chart.h"
#include "engine/knitting/chart/repair.h"

#include <QStringList>

namespace pickglass::test {

/// Rows of label names between spaces, the top one first.
knitting::Chart chartOf(knitting::LabelSet set, const QStringList& rows);
QStringList namesOf(const knitting::Chart& chart, knitting::LabelSet set);

knitting::FrontProbabilities randomProbabilities(cv::Size size, std::uint64_t seed);
/// A valid single-yarn chart, crowded with all 17 instructions.
knitting::Chart crowdedChart(cv::Size size, std::uint64_t seed);

} // namespace pickglass::test
