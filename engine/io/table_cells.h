#pragma once

#include "engine/io/table_reader.h"

#include <QByteArray>

/// The two file formats of tables, down to rows of cells. For engine/io only.
namespace pickglass::io {

constexpr int mostTableRows = 200'000;

/// By RFC 4180. Throws an Error for a quotation mark that is never closed.
std::vector<TableRow> splitCsv(const QString& text, QChar separator);

/// The rows of each sheet of an Excel workbook.
std::vector<std::vector<TableRow>> readWorkbook(const QByteArray& file);

} // namespace pickglass::io
