#pragma once

#include <QStringList>

#include <vector>

/// Tables as they come from spreadsheets: CSV with any usual separator, or an Excel workbook.
namespace pickglass::io {

/// The headings that a column may go by. Case, spaces and punctuation do not count.
using Headings = QStringList;

struct TableRow {
    int line = 0;      ///< As the user's editor numbers it.
    QStringList cells; ///< Trimmed; one for each column asked for.
};

struct Table {
    std::vector<TableRow> rows;
    QStringList headings; ///< As typed, for each column asked for; empty where the table lacks it.
    QStringList ignoredHeadings;

    [[nodiscard]] bool has(int column) const { return !headings[column].isEmpty(); }
};

struct TableReadings {
    std::vector<std::vector<TableRow>> all;
    std::exception_ptr failure; ///< Of some other reading. If none of these fits, that may have been the right one.
};

/// Each way to read a file: a workbook's sheets, or CSV split at each separator that it might use. No row is empty.
TableReadings readingsOfTable(const QByteArray& file);

/// Finds the header among the rows, by the first of `columns`, which is the only one required.
/// Titles above it and empty rows are passed over. Errors give the cause without the file's name.
Table readTable(const QString& path, const std::vector<Headings>& columns);

} // namespace pickglass::io
