#include "engine/io/table_reader.h"

#include "engine/core/error.h"
#include "engine/core/spelling.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/table_cells.h"

#include <QStringDecoder>

#include <span>

namespace pickglass::io {
namespace {

constexpr qint64 largestMegabytes = 50;
constexpr size_t deepestHeader = 50;

/// Which column each known heading names, by its letters.
QHash<QString, int> columnsByLetters(const std::vector<Headings>& columns) {
    QHash<QString, int> numbers;
    for (auto column = static_cast<int>(columns.size()) - 1; column >= 0; --column) {
        for (const QString& heading : columns[column]) {
            numbers[lettersOf(heading)] = column;
        }
    }
    return numbers;
}

struct Header {
    size_t row = 0;
    int knownColumns = 0;
};

/// The row that names the most columns, since a title may happen to name one.
Header findHeader(const std::vector<TableRow>& rows, const std::vector<Headings>& columns) {
    const QHash<QString, int> numbers = columnsByLetters(columns);
    Header best;
    for (size_t row = 0; row < std::min(rows.size(), deepestHeader); ++row) {
        int known = 0;
        bool hasFirst = false;
        for (const QString& cell : rows[row].cells) {
            const int column = numbers.value(lettersOf(cell), -1);
            known += column >= 0 ? 1 : 0;
            hasFirst = hasFirst || column == 0;
        }
        if (hasFirst && known > best.knownColumns) {
            best = {row, known};
        }
    }
    return best;
}

/// The file read with each separator that it might use.
TableReadings readCsv(const QByteArray& file) {
    QStringDecoder decode(QStringConverter::encodingForData(file).value_or(QStringConverter::Utf8));
    const QString text = decode(file);
    if (decode.hasError() || text.contains(QChar::Null)) {
        throw Error(Text::tr("The file is not UTF-8 text. In the spreadsheet, save it as “CSV UTF-8” or as .xlsx."));
    }
    std::vector<std::vector<TableRow>> readings;
    std::exception_ptr failure;
    for (const char separator : {',', ';', '\t', '|'}) {
        try {
            if (text.contains(separator) || (separator == '|' && readings.empty() && !failure)) {
                readings.push_back(splitCsv(text, separator));
            }
        } catch (const Error&) { // The wrong separator can leave quotation marks unpaired.
            failure = std::current_exception();
        }
    }
    if (readings.empty()) {
        std::rethrow_exception(failure);
    }
    return {std::move(readings), failure};
}

bool isFooter(const TableRow& row) {
    return QStringList{"total", "totals", "grandtotal", "sum", "summe", "gesamt", "gesamtergebnis", "合计", "总计"}
               .contains(lettersOf(row.cells.front())) ||
           lettersOf(row.cells.join(QString())).isEmpty();
}

Table pickColumns(std::span<const TableRow> rows, const std::vector<Headings>& columns) {
    const QHash<QString, int> numbers = columnsByLetters(columns);
    const QStringList& header = rows.front().cells;
    Table table{{}, QStringList(static_cast<qsizetype>(columns.size())), {}};
    std::vector<qsizetype> places(columns.size(), -1);
    for (qsizetype place = 0; place < header.size(); ++place) {
        const int column = numbers.value(lettersOf(header[place]), -1);
        if (column >= 0 && table.has(column)) {
            throw Error(Text::tr("The columns “%1” and “%2” mean the same. Remove or rename one.")
                            .arg(table.headings[column], header[place]));
        }
        if (column >= 0) {
            places[column] = place;
            table.headings[column] = header[place];
        } else if (!header[place].isEmpty()) {
            table.ignoredHeadings << header[place];
        }
    }
    for (const TableRow& row : rows.subspan(1)) {
        if (!row.cells.mid(header.size()).join(QString()).isEmpty()) {
            throw Error(Text::tr("Line %1 has more cells than the header. Put quotation marks round a value that "
                                 "contains the separator.")
                            .arg(row.line));
        }
        // A header is repeated on each page, or left from joining two files.
        if (row.cells == header || (&row == &rows.back() && isFooter(row))) {
            continue;
        }
        TableRow& picked = table.rows.emplace_back(TableRow{row.line, {}});
        for (const qsizetype place : places) {
            picked.cells << row.cells.value(place);
        }
    }
    return table;
}

} // namespace

TableReadings readingsOfTable(const QByteArray& file) {
    return file.startsWith("PK\x03\x04") ? TableReadings{readWorkbook(file)} : readCsv(file);
}

Table readTable(const QString& path, const std::vector<Headings>& columns) {
    const auto [readings, failure] = readingsOfTable(readFile(path, largestMegabytes));
    std::span<const TableRow> best;
    int mostKnown = 0;
    for (const std::vector<TableRow>& rows : readings) {
        if (const Header header = findHeader(rows, columns); header.knownColumns > mostKnown) {
            mostKnown = header.knownColumns;
            best = std::span(rows).subspan(header.row);
        }
    }
    if (best.empty() && failure) {
        std::rethrow_exception(failure);
    }
    if (best.empty()) {
        throw Error(Text::tr("The table has no column headed “%1”.").arg(columns.front().front()));
    }
    return pickColumns(best, columns);
}

} // namespace pickglass::io
