#pragma once

#include "engine/exports/chart_files.h"
#include "engine/io/table_reader.h"

/// A chart as the cells of a spreadsheet. For chart_files.cpp only.
namespace pickglass::knitting {

std::vector<io::CsvRow> tableOfChart(const Chart& chart, LabelSet set, const Provenance& provenance);
ImportedChart chartFromTable(const std::vector<std::vector<io::TableRow>>& readings, std::optional<LabelSet> ifUnknown);

} // namespace pickglass::knitting
