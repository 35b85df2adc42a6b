#pragma once

#include <QDate>
#include <QStringList>

#include <optional>

/// Values as people type them into tables, whatever the locale. Each reader throws an Error that quotes the value.
namespace pickglass::io {

/// With a decimal point or a decimal comma. "1.234" could be either of two numbers, and is refused.
double readDecimal(const QString& text);

/// A whole number, with or without separators between its thousands.
int readCount(const QString& text);

/// From 1 to 5 in halves: "3.5", "3,5", "3-4" or "3/4".
double readGrade(const QString& text);

/// Reads the dates of one column. Whether 01/02/2027 is in January is settled by the others, or else refused.
class DateReader {
public:
    explicit DateReader(const QStringList& column);
    [[nodiscard]] QDate read(const QString& text) const;

private:
    std::optional<bool> dayComesFirst_;
};

} // namespace pickglass::io
