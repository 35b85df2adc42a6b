#pragma once

#include "app/pages/knitting/stitch_styles.h"
#include "engine/knitting/chart/provenance.h"
#include "engine/report/report.h"

namespace pickglass::knitting {

/// The chart in parts that each fit a page, and then its legend.
std::vector<report::Drawing> drawingsOf(const Chart& chart, ChartStyle style);

/// On A4, with the title and the cautions on every page.
QByteArray encodeChartPdf(const Chart& chart, ChartStyle style, const Provenance& provenance,
                          const Progress& progress = {});
/// In one piece, however large.
QByteArray encodeChartSvg(const Chart& chart, ChartStyle style, const Provenance& provenance);

} // namespace pickglass::knitting
