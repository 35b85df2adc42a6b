#include "engine/io/typed_values.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace pickglass::io {
namespace {

QRegularExpression whole(const char* pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromUtf8(pattern)),
                              QRegularExpression::UseUnicodePropertiesOption |
                                  QRegularExpression::CaseInsensitiveOption);
}

/// Full-width digits become plain ones, and a spreadsheet's apostrophe for "this is text" goes.
QString plain(const QString& text) {
    const QString normal = text.normalized(QString::NormalizationForm_KC).trimmed();
    return normal.startsWith('\'') ? normal.mid(1) : normal;
}

QString withoutTime(const QString& text) {
    static const QRegularExpression time(R"([T,\s]+\d{1,2}:\d\d.*$)");
    return plain(text).remove(time);
}

/// Day and month in either order, then the year.
QRegularExpressionMatch matchYearLast(const QString& text) {
    static const QRegularExpression pattern = whole(R"((\d{1,2})([./-])\s*(\d{1,2})\2\s*(\d{4}|\d\d))");
    return pattern.match(withoutTime(text));
}

int fullYear(const QString& digits) {
    return digits.toInt() + (digits.size() == 2 ? 2000 : 0);
}

int monthNamed(const QString& word) {
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::German)}) {
        for (int month = 1; month <= 12; ++month) {
            if (locale.monthName(month).startsWith(word, Qt::CaseInsensitive)) {
                return month;
            }
        }
    }
    return 0;
}

QDate dateWithMonthName(const QString& text) {
    static const QRegularExpression dayFirst = whole(
        R"((?:\p{L}+,\s*)?(?<day>\d{1,2})(?:st|nd|rd|th)?[-./\s]*(?<month>\p{L}{3,})[-./,\s]*(?<year>\d{4}|\d\d))");
    static const QRegularExpression monthFirst =
        whole(R"((?:\p{L}+,\s*)?(?<month>\p{L}{3,})[-.\s]*(?<day>\d{1,2})(?:st|nd|rd|th)?[-,\s]+(?<year>\d{4}))");
    const QRegularExpressionMatch match =
        dayFirst.match(text).hasMatch() ? dayFirst.match(text) : monthFirst.match(text);
    return match.hasMatch() ? QDate(fullYear(match.captured("year")), monthNamed(match.captured("month")),
                                    match.captured("day").toInt())
                            : QDate();
}

} // namespace

double readDecimal(const QString& text) {
    static const QRegularExpression ambiguous = whole(R"([1-9]\d{0,2}[.,]\d{3})");
    static const QRegularExpression decimal = whole(R"([-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,2})?)");
    QString digits = plain(text);
    if (ambiguous.match(digits).hasMatch()) {
        throw Error(
            Text::tr("“%1” may or may not be in thousands. Write it with fewer decimals, or no separator.").arg(text));
    }
    bool isNumber = false;
    const double value = decimal.match(digits).hasMatch() ? digits.replace(',', '.').toDouble(&isNumber) : 0;
    if (!isNumber) {
        throw Error(Text::tr("“%1” is not a number.").arg(text));
    }
    return value;
}

int readCount(const QString& text) {
    static const QRegularExpression grouped = whole(R"([1-9]\d{0,2}([.,'’\s])\d{3}(\1\d{3})?)");
    const QRegularExpressionMatch match = grouped.match(plain(text));
    const double value = readDecimal(match.hasMatch() ? plain(text).remove(match.captured(1)) : text);
    if (value != std::floor(value) || value < 0 || value > 1e9) {
        throw Error(Text::tr("“%1” is not a whole number.").arg(text));
    }
    return static_cast<int>(value);
}

double readGrade(const QString& text) {
    static const QRegularExpression between = whole(R"(([1-5])\s*[-–—/]\s*([1-5]))");
    static const QRegularExpression date =
        whole(R"(\d+[-./]\d+[-./].*|\d+[-.\s]+\p{L}{3,}.*|\p{L}{3,}[-.\s]+\d+|\d{5}|\d+月.*)");
    const QRegularExpressionMatch match = between.match(plain(text));
    if (match.hasMatch() && std::abs(match.captured(1).toInt() - match.captured(2).toInt()) == 1) {
        return (match.captured(1).toInt() + match.captured(2).toInt()) / 2.0;
    }
    if (date.match(plain(text)).hasMatch()) {
        throw Error(Text::tr("“%1” looks like a half grade that the spreadsheet turned into a date. Write 3.5 for 3-4.")
                        .arg(text));
    }
    const double grade = plain(text).replace(',', '.').toDouble();
    if (grade < 1 || grade > 5 || 2 * grade != std::floor(2 * grade)) {
        throw Error(Text::tr("“%1” is not a grade from 1 to 5 in halves.").arg(text));
    }
    return grade;
}

DateReader::DateReader(const QStringList& column) {
    bool someDayFirst = false;
    bool someMonthFirst = false;
    for (const QString& text : column) {
        const QRegularExpressionMatch match = matchYearLast(text);
        if (match.captured(2) != ".") {
            someDayFirst = someDayFirst || match.captured(1).toInt() > 12;
            someMonthFirst = someMonthFirst || match.captured(3).toInt() > 12;
        }
    }
    if (someDayFirst != someMonthFirst) {
        dayComesFirst_ = someDayFirst;
    }
}

QDate DateReader::read(const QString& text) const {
    static const QRegularExpression yearFirst = whole(R"((\d{4})(?|[-./年](\d{1,2})[-./月](\d{1,2})日?|(\d\d)(\d\d)))");
    QDate date = dateWithMonthName(withoutTime(text));
    if (const QRegularExpressionMatch match = yearFirst.match(withoutTime(text)); match.hasMatch()) {
        date = {match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()};
    }
    if (const QRegularExpressionMatch match = matchYearLast(text); match.hasMatch()) {
        const int year = fullYear(match.captured(4));
        const QDate dayFirst(year, match.captured(3).toInt(), match.captured(1).toInt());
        const QDate monthFirst(year, match.captured(1).toInt(), match.captured(3).toInt());
        if (match.captured(2) == "." || !monthFirst.isValid() ||
            dayFirst == monthFirst) { // Dots mean day first everywhere.
            date = dayFirst;
        } else if (!dayFirst.isValid() || dayComesFirst_) {
            date = dayFirst.isValid() && *dayComesFirst_ ? dayFirst : monthFirst;
        } else {
            throw Error(Text::tr("“%1” could be %2 or %3. Write it as one of these.")
                            .arg(text, dayFirst.toString(Qt::ISODate), monthFirst.toString(Qt::ISODate)));
        }
    }
    if (!date.isValid()) {
        throw Error(Text::tr("“%1” is not a date. Write it as year-month-day, such as 2027-01-31.").arg(text));
    }
    return date;
}

} // namespace pickglass::io
