#include "engine/io/csv_writer.h"

#include <QRegularExpression>

namespace pickglass::io {
namespace {

struct CellWriter {
    CsvDialect dialect;

    QString operator()(QString text) const {
        static const QRegularExpression plainNumber(R"(\A(0|[1-9]\d{0,10})\z)");
        // Lot 0012, 3-4, 1E5 and MAR-1 would become numbers and dates.
        static const QRegularExpression convertible(
            R"(\A(\d[-\d.,/:% ]*(e[-+]?\d+)?|(\d+[-. ]*)?(jan|feb|mar|mär|mrz|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])[a-z]*[-. ]*\d*)\z)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression formula(R"(\A\s*[-=+@])");
        static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
        if (text.contains(formula)) {
            text.prepend('\'');
        } else if (text.contains(convertible) && !text.contains(plainNumber) &&
                   std::ranges::any_of(text, [](QChar character) { return character.isDigit(); })) {
            text = "=\"" + text + '"';
        }
        return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
    }

    QString operator()(const std::optional<Decimal>& number) const {
        return number ? QString::number(number->value, 'f', number->decimals)
                            .replace('.', dialect == CsvDialect::German ? ',' : '.')
                      : QString();
    }

    QString operator()(const QDateTime& time) const { return time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss"); }
    QString operator()(QDate date) const { return date.toString(Qt::ISODate); }
};

} // namespace

QByteArray encodeCsv(const std::vector<CsvRow>& rows, CsvDialect dialect) {
    QString text(QChar::ByteOrderMark);
    for (const CsvRow& row : rows) {
        QStringList cells;
        for (const CsvCell& cell : row) {
            cells << std::visit(CellWriter{dialect}, cell);
        }
        text += cells.join(dialect == CsvDialect::German ? ';' : ',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace pickglass::io
