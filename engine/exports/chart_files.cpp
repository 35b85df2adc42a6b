#include "engine/exports/chart_files.h"

#include "engine/core/text.h"
#include "engine/exports/chart_table.h"
#include "engine/io/files.h"
#include "engine/io/indexed_picture.h"
#include "engine/io/picture_writer.h"
#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/syntax.h"

#include <algorithm>

namespace pickglass::knitting {
namespace {

/// By colour, since a painting program may renumber the palette. Nothing if a colour is none of the set's.
std::optional<cv::Mat1b> labelsByColour(const io::IndexedPicture& picture, LabelSet set) {
    const std::vector<cv::Vec3b> colours = paletteOf(set);
    cv::Mat1b labels = picture.indices.clone();
    for (uchar& label : labels) {
        const auto found =
            label < picture.palette.size() ? std::ranges::find(colours, picture.palette[label]) : colours.end();
        if (found == colours.end()) {
            return std::nullopt;
        }
        label = static_cast<uchar>(found - colours.begin());
    }
    return labels;
}

ImportedChart chartFromPicture(const io::IndexedPicture& picture, std::optional<LabelSet> ifUnknown) {
    std::vector<ImportedChart> readings;
    for (const LabelSet set : allLabelSets) {
        const std::vector<cv::Vec3b> colours = paletteOf(set);
        if (picture.isStoredSo && std::ranges::mismatch(colours, picture.palette).in1 == colours.end()) {
            return {chartFrom(picture.indices, set), set};
        }
        if (const std::optional<cv::Mat1b> labels = labelsByColour(picture, set)) {
            readings.push_back({chartFrom(*labels, set), set});
        }
    }
    if (!readings.empty()) { // The sets share some colours.
        return std::ranges::min(readings, {}, [](const ImportedChart& one) { return faultsOf(one.chart).size(); });
    }
    if (!picture.isStoredSo ||
        *std::max_element(picture.indices.begin(), picture.indices.end()) >= completeLabelCount) {
        throw Error(Text::tr("This is no chart: a chart has one pixel a stitch, in the colours of the labels."));
    }
    if (!ifUnknown) {
        throw UnknownLabelSet();
    }
    return {chartFrom(picture.indices, *ifUnknown), *ifUnknown};
}

} // namespace

UnknownLabelSet::UnknownLabelSet()
    : Error(Text::tr("The file does not say whether its numbers are front labels, complete labels or instructions.")) {}

QByteArray encodeChartPng(const Chart& chart, LabelSet set, const Provenance& provenance) {
    return io::withPngComment(io::encodePalettePng(labelsOf(chart, set), paletteOf(set)),
                              cautionsFor(chart, provenance).join('\n'));
}

QByteArray encodeChartCsv(const Chart& chart, LabelSet set, const Provenance& provenance, io::CsvDialect dialect) {
    return io::encodeCsv(tableOfChart(chart, set, provenance), dialect);
}

ImportedChart importChart(const QString& path, std::optional<LabelSet> ifUnknown) {
    constexpr qint64 largestMegabytes = 50;
    const QByteArray file = io::readFile(path, largestMegabytes);
    if (file.startsWith("\xFF\xD8")) {
        throw Error(Text::tr("This is a JPEG, which blurs a chart's colours. A chart is a PNG or a table."));
    }
    return file.startsWith("\x89PNG") ? chartFromPicture(io::decodeIndexedPicture(file, largestChartSide), ifUnknown)
                                      : chartFromTable(io::readingsOfTable(file).all, ifUnknown);
}

} // namespace pickglass::knitting
