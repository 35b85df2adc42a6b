#include "engine/io/archive.h"
#include "engine/io/output_names.h"
#include "engine/project/sample_table.h"
#include "tests/support/helpers.h"

#include <QBuffer>
#include <QStringEncoder>

namespace pickglass::test {
namespace {

SampleTable readText(const QByteArray& text, const std::vector<Sample>& known = {}) {
    const Scratch scratch;
    return readSampleTable(scratch.write("samples.csv", text), known);
}

} // namespace

TEST(SampleTable, GivesTheSameSamplesHoweverItWasSaved) {
    const Sample expected{.name = "S-1",
                          .customer = "Müller, \"Söhne\"",
                          .lot = "007",
                          .received = {2027, 1, 31},
                          .mostPoints = 23.5,
                          .lowestPillingGrade = 3.5};
    const QByteArray clean = "sample,customer,lot,received,max points per 100 m2,min pilling grade\n"
                             "S-1,\"Müller, \"\"Söhne\"\"\",007,2027-01-31,23.5,3.5\n";
    const QByteArray german =
        "\xEF\xBB\xBF"
        "Eingang Januar;;\r\n;;\r\n LOT ;Sample;Customer;Received;Max points per 100 m²;Min. pilling grade\r\n\r\n"
        "007;S-1;\"Müller, \"\"Söhne\"\"\";31.01.2027;23,5;3-4;\r\n;;;\r\n";
    const QByteArray unicodeText = QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
        QString(german.mid(3)).replace(';', '\t'));
    for (const QByteArray& text : {clean, german, unicodeText}) {
        EXPECT_EQ(readText(text).samples, std::vector{expected});
    }
}

TEST(SampleTable, UpdatesAKnownSampleAndReportsUnusedColumns) {
    const SampleTable table =
        readText("sample,lot,shelf\ns-1,9,4\n", {{.id = {7}, .name = "S-1", .customer = "Acme", .lot = "8"}});
    ASSERT_EQ(table.samples.size(), 1U);
    EXPECT_EQ(table.samples[0].id.value, 7);
    EXPECT_EQ(table.samples[0].customer, "Acme");
    EXPECT_EQ(table.samples[0].lot, "9");
    EXPECT_EQ(table.ignoredHeadings, QStringList{"shelf"});
}

TEST(SampleTable, NamesTheLineAndTheCause) {
    for (const auto& [text, cause] : std::vector<std::pair<QByteArray, std::string>>{
             {"colour,lot\nred,1\n", "no column headed “sample”"},
             {"sample,received\n\nA,01/02/2027\n", "Line 3, column “received”"},
             {"sample,lot\nA,1\na,2\n", "Lines 2 and 3"},
             {"sample,lot\n,1\n", "Line 2 has nothing"},
             {"sample,max points per 100 m2\nA,23,5\n", "Line 2 has more cells"},
             {"sample,max points\nA,20\n", "The unit is missing"},
             {"sample,lot\n\"A,1\n", "never closed"},
             {"sample,customer\nA,M\xFCller\n", "CSV UTF-8"},
         }) {
        EXPECT_THAT(errorOf([&text = text] { readText(text); }), testing::HasSubstr(cause));
    }
}

TEST(SampleTables, ARowOfMoreCellsThanASpreadsheetHasIsRefused) {
    const Scratch scratch;
    const QString path = scratch.write("wide.csv", "sample" + QByteArray(",x").repeated(20'000) + "\nA\n");
    EXPECT_THAT(errorOf([&] { readSampleTable(path); }), testing::HasSubstr("limit of"));
}

TEST(SampleTables, AWorkbookThatUnpacksPastTheLimitIsRefused) {
    const Scratch scratch;
    QByteArray padding(151'000'000, ' ');
    QBuffer sheet(&padding);
    sheet.open(QIODevice::ReadOnly);
    io::ArchiveWriter workbook(scratch.path("vast.xlsx"));
    workbook.add("xl/worksheets/sheet1.xml", sheet, true, {});
    workbook.finish();
    EXPECT_THAT(errorOf([&] { readSampleTable(scratch.path("vast.xlsx")); }), testing::HasSubstr("Unpacked"));
}

TEST(SampleTables, NameAnUnclosedQuoteAndTwoRivalLimits) {
    const Scratch scratch;
    const auto refusal = [&](const QByteArray& table) {
        return errorOf([&] { readSampleTable(scratch.write("a.csv", table)); });
    };
    EXPECT_THAT(refusal("sample;customer;max points per 100 m2\nA;\"Smith;28,5"), testing::HasSubstr("never closed"));
    EXPECT_THAT(refusal("sample,max points per 100 m2,max points per 100 yd2\nA,10,30"),
                testing::HasSubstr("not both"));
}

TEST(FileNames, AvoidTheDevicesOfWindows) {
    EXPECT_EQ(io::safeFileName("Aux.1"), "_Aux.1");
    EXPECT_EQ(io::safeFileName("Auxerre"), "Auxerre");
}

} // namespace pickglass::test
