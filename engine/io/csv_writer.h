#pragma once

#include <QDateTime>
#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace pickglass::io {

struct Decimal {
    double value = 0;
    int decimals = 0;
};

template <class Number>
Decimal whole(Number number) {
    return {static_cast<double>(number)};
}

using CsvCell = std::variant<QString, std::optional<Decimal>, QDateTime, QDate>;
using CsvRow = std::vector<CsvCell>;

/// No one file suits both: German Excel splits at semicolons, and takes 3.5 for the third of May.
enum class CsvDialect { English, German };

/// UTF-8 with the mark by which Excel knows it. Text that Excel would calculate or convert is kept as text.
QByteArray encodeCsv(const std::vector<CsvRow>& rows, CsvDialect dialect);

} // namespace pickglass::io
