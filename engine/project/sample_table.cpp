#include "engine/project/sample_table.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/io/table_reader.h"
#include "engine/io/typed_values.h"

#include <QHash>

#include <functional>

namespace pickglass {
namespace {

struct Field {
    io::Headings headings;
    std::function<void(Sample&, const QString&)> read;
};

constexpr int dateColumn = 5;
constexpr int metricLimitColumn = 6;
constexpr int imperialLimitColumn = 7;

void readPoints(Sample& sample, const QString& text, PointsArea area) {
    sample.mostPoints = io::readDecimal(text);
    sample.pointsArea = area;
    if (sample.mostPoints <= 0) {
        throw Error(Text::tr("“%1” is no limit: it must be above zero.").arg(text));
    }
}

std::vector<Field> fields(const io::DateReader& dates) {
    const auto text = [](QString Sample::*member) {
        return [member](Sample& sample, const QString& cell) { sample.*member = cell; };
    };
    return {
        {{"sample", "name", "sample name", "sample id", "sample no", "sample number", "Probe", "Muster", "样品"},
         text(&Sample::name)},
        {{"customer", "customer name", "client", "buyer", "Kunde", "客户"}, text(&Sample::customer)},
        {{"order", "order no", "order number", "PO", "Auftrag", "订单"}, text(&Sample::order)},
        {{"lot", "lot no", "lot number", "batch", "Partie", "Charge", "批号"}, text(&Sample::lot)},
        {{"colour", "color", "shade", "Farbe", "颜色"}, text(&Sample::colour)},
        {{"received", "receipt date", "date received", "received on", "date", "Eingang", "Eingangsdatum", "收样日期"},
         [&dates](Sample& sample, const QString& cell) { sample.received = dates.read(cell); }},
        {{"max points per 100 m2", "points per 100 m2", "max points m2", "points/100 m2"},
         [](Sample& sample, const QString& cell) { readPoints(sample, cell, PointsArea::SquareMetres); }},
        {{"max points per 100 yd2", "points per 100 yd2", "max points yd2", "points/100 yd2"},
         [](Sample& sample, const QString& cell) { readPoints(sample, cell, PointsArea::SquareYards); }},
        {{"max points", "most points", "points", "points limit"},
         [](Sample&, const QString&) {
             throw Error(
                 Text::tr("The unit is missing. Head the column “max points per 100 m2” or “max points per 100 yd2”."));
         }},
        {{"min pilling grade", "minimum pilling grade", "lowest pilling grade", "pilling grade", "min grade",
          "pilling"},
         [](Sample& sample, const QString& cell) { sample.lowestPillingGrade = io::readGrade(cell); }},
        {{"pilling stage", "stage", "rubs", "cycles"},
         [](Sample& sample, const QString& cell) { sample.pillingStage = io::readCount(cell); }},
    };
}

void readRow(Sample& sample, const io::TableRow& row, const io::Table& table, const std::vector<Field>& readers) {
    for (int column = 0; column < row.cells.size(); ++column) {
        try {
            if (!row.cells[column].isEmpty()) {
                readers[column].read(sample, row.cells[column]);
            }
        } catch (const Error& error) {
            throw Error(Text::tr("Line %1, column “%2”: %3")
                            .arg(QString::number(row.line), table.headings[column], error.message()));
        }
    }
}

} // namespace

SampleTable readSampleTable(const QString& path, const std::vector<Sample>& known) {
    io::DateReader dates({});
    const std::vector<Field> readers = fields(dates);
    std::vector<io::Headings> headings;
    std::ranges::transform(readers, std::back_inserter(headings), &Field::headings);
    const io::Table table = io::readTable(path, headings);
    if (table.rows.empty()) {
        throw Error(Text::tr("The table lists no samples below its header."));
    }
    QStringList dateCells;
    for (const io::TableRow& row : table.rows) {
        dateCells << row.cells[dateColumn];
    }
    dates = io::DateReader(dateCells);

    QHash<QString, Sample> byName;
    for (const Sample& sample : known) {
        byName[sample.name.toCaseFolded()] = sample;
    }
    SampleTable result{{}, table.ignoredHeadings};
    QHash<QString, int> lineOfName;
    for (const io::TableRow& row : table.rows) {
        const QString name = row.cells.front().toCaseFolded();
        if (name.isEmpty()) {
            throw Error(Text::tr("Line %1 has nothing in the column “%2”.").arg(row.line).arg(table.headings.front()));
        }
        if (const int earlier = std::exchange(lineOfName[name], row.line)) {
            throw Error(Text::tr("Lines %1 and %2 both name the sample “%3”.")
                            .arg(earlier)
                            .arg(row.line)
                            .arg(row.cells.front()));
        }
        if (!row.cells[metricLimitColumn].isEmpty() && !row.cells[imperialLimitColumn].isEmpty()) {
            throw Error(Text::tr("Line %1: give the limit per 100 m² or per 100 yd², not both.").arg(row.line));
        }
        readRow(result.samples.emplace_back(byName.value(name)), row, table, readers);
    }
    return result;
}

} // namespace pickglass
