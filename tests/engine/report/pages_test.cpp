#include "engine/report/pages.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

TEST(ReportPages, NumberThemselvesRepeatHeadersAndLoseNoRow) {
    report::Table table{{{"Heading"}}, {}};
    for (int row = 0; row < 150; ++row) {
        table.rows.push_back({QString("<b>row%1</b>&amp;").arg(row)});
    }
    const report::Pages pages(
        {.laboratory = {"Lab"}, .title = "Title", .issue = report::Issue{"N-1", "Ada"}, .results = {table}});
    const Scratch scratch;
    const QString text = pdfText(scratch.write("report.pdf", pages.toPdf()));

    ASSERT_GT(pages.count(), 2);
    EXPECT_EQ(text.count("Heading"), pages.count());
    EXPECT_EQ(text.count("Report No. N-1"), pages.count());
    EXPECT_TRUE(text.contains(QString("Page 2 of %1").arg(pages.count())));
    EXPECT_FALSE(text.contains("DRAFT"));
    for (const QStringList& row : table.rows) {
        EXPECT_EQ(text.count(row.front()), 1) << row.front().toStdString();
    }
}

} // namespace pickglass::test
