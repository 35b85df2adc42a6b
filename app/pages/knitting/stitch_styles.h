#pragma once

#include "engine/knitting/chart/syntax.h"
#include "widgets/stitches/stitch_sheet.h"

/// How a chart looks, on the screen and on paper.
namespace pickglass::knitting {

enum class Colouring { Labels, Yarns, None };

struct ChartStyle {
    LabelSet set = LabelSet::Front;
    Colouring colouring = Colouring::Labels;
};

/// Even if a graver mark hides this one. Faults are not the stitch's own.
bool deserves(const Stitch& stitch, StitchMark mark);

StitchSheet sheetOf(const Chart& chart, const std::vector<Fault>& faults, ChartStyle style);

/// Single cells, for a palette or a legend.
StitchSheet sampleOfLabel(int number, ChartStyle style);
StitchSheet sampleOfYarn(const Chart& chart, int yarn);
StitchSheet sampleOfMark(StitchMark mark);
QString meaningOf(StitchMark mark);

/// A stand-in where the chart names no colour.
cv::Vec3b colourOfYarn(const Chart& chart, int yarn);
/// The chart's own, with stand-ins until there are at least `count`.
std::vector<cv::Vec3b> yarnColoursUpTo(const Chart& chart, int count);

} // namespace pickglass::knitting
