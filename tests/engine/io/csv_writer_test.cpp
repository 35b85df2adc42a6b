#include "engine/io/csv_writer.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

TEST(CsvWriter, WritesEachExcelsOwnSeparators) {
    const std::vector<io::CsvRow> rows{
        {QString("Müller; \"Söhne\""), io::Decimal{1234.5, 2}, std::optional<io::Decimal>(), QDate(2027, 3, 4)}};
    EXPECT_EQ(io::encodeCsv(rows, io::CsvDialect::English),
              "\xEF\xBB\xBF\"Müller; \"\"Söhne\"\"\",1234.50,,2027-03-04\r\n");
    EXPECT_EQ(io::encodeCsv(rows, io::CsvDialect::German),
              "\xEF\xBB\xBF\"Müller; \"\"Söhne\"\"\";1234,50;;2027-03-04\r\n");
}

TEST(CsvWriter, KeepsTextAsText) {
    const auto written = [](const QString& text) {
        return QString::fromUtf8(io::encodeCsv({{text}}, io::CsvDialect::English).mid(3)).trimmed();
    };
    EXPECT_EQ(written("=1+1"), "'=1+1");
    EXPECT_EQ(written("@SUM(A1)"), "'@SUM(A1)");
    for (const QString text : {"0012", "3-4", "1E5", "MAR-1", "123456789012345678"}) {
        EXPECT_EQ(written(text), "\"=\"\"" + text + "\"\"\"");
    }
    for (const QString text : {"12", "Marine", "A-1", "布"}) {
        EXPECT_EQ(written(text), text);
    }
}

} // namespace pickglass::test
