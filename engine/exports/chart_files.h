#pragma once

#include "engine/core/error.h"
#include "engine/io/csv_writer.h"
#include "engine/knitting/chart/provenance.h"

/// Charts as palette PNGs and as tables. docs/knitting.md describes both.
namespace pickglass::knitting {

/// One pixel a stitch, whose index is the label's number. The cautions are the file's comment.
QByteArray encodeChartPng(const Chart& chart, LabelSet set, const Provenance& provenance = {});
/// The labels' names, with course and wale numbers, under the cautions.
QByteArray encodeChartCsv(const Chart& chart, LabelSet set, const Provenance& provenance = {},
                          io::CsvDialect dialect = io::CsvDialect::English);

/// The file holds numbers, and nothing in it says of which set of labels.
class UnknownLabelSet : public Error {
public:
    UnknownLabelSet();
};

struct ImportedChart {
    Chart chart;
    LabelSet set = LabelSet::Front;
};

/// From a PNG, a CSV file or a workbook. The palette, the title or the names tell the set of labels; `ifUnknown` is
/// for a file of bare numbers. Errors give the cause without the file's name.
ImportedChart importChart(const QString& path, std::optional<LabelSet> ifUnknown = {});

} // namespace pickglass::knitting
