#include "engine/exports/chart_files.h"
#include "engine/io/picture_writer.h"
#include "engine/knitting/chart/editing.h"
#include "tests/support/charts.h"
#include "tests/support/helpers.h"

#include <QImage>

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

TEST(ChartFiles, EverySetOfLabelsComesBackUnchanged) {
    const Scratch scratch;
    const Chart chart = crowdedChart({15, 40}, 3);
    for (const LabelSet set : allLabelSets) {
        for (const QString& path : {scratch.write("a.png", encodeChartPng(chart, set)),
                                    scratch.write("a.csv", encodeChartCsv(chart, set, {.title = "1"})),
                                    scratch.write("b.csv", encodeChartCsv(chart, set, {}, io::CsvDialect::German))}) {
            const ImportedChart back = importChart(path);
            EXPECT_EQ(back.set, set);
            EXPECT_EQ(namesOf(back.chart, set), namesOf(chart, set));
        }
    }
}

TEST(ChartFiles, ATableKeepsYarnsAndGuesses) {
    const Scratch scratch;
    const std::vector<cv::Point> second{{1, 0}};
    Chart jacquard = painted(withYarnType(Chart({2, 2}), YarnType::Multiple), second, Yarn{1});
    jacquard.yarnColours = {{200, 10, 0}, {0, 30, 255}};
    EXPECT_EQ(importChart(scratch.write("a.csv", encodeChartCsv(jacquard, LabelSet::Complete))).chart, jacquard);
    const Chart guessed = chartOf(LabelSet::Front, {"X(R) X(L) FK VL"});
    EXPECT_EQ(importChart(scratch.write("b.csv", encodeChartCsv(guessed, LabelSet::Instructions))).chart, guessed);
}

TEST(ChartFiles, AnotherProgramReadsTheIndicesAndTheCaution) {
    const QImage image =
        QImage::fromData(encodeChartPng(chartOf(LabelSet::Front, {"FK VL", "BK FK"}), LabelSet::Front));
    EXPECT_EQ(image.pixelIndex(1, 0), 8);
    EXPECT_EQ(image.pixel(1, 0), 0xFFFF00BE);
    EXPECT_THAT(image.text("Comment").toStdString(), HasSubstr("NOT CONFIRMED"));
}

TEST(ChartFiles, ReadsFilesAsPeopleSaveThem) {
    const Scratch scratch;
    const Chart chart = chartOf(LabelSet::Front, {"FK BK T", "X(R) X(L) FK"});
    for (const char* table : {"FK,BK,T\nX(R),X(L),FK", ",,,\n,FK,BK,T\n,X(R),X(L),FK",
                              "\xEF\xBB\xBFMy cable;;\r\n;;\r\nfk; bk ;t;\r\n\r\nxr;XL;Fk;\r\n",
                              "\t3\t2\t1\n1\tXR\tXL\tFK\n2\tFK\tBK\tT\n", "front labels\n0,1,2\n9,10,0\n"}) {
        EXPECT_EQ(importChart(scratch.write("a.csv", table)).chart, chart) << table;
    }
    cv::Mat3b colours(chart.size());
    std::ranges::transform(chart.stitches(), colours.begin(),
                           [](const Stitch& one) { return infoOf(one.front).colour; });
    EXPECT_EQ(importChart(scratch.write("painted.png", colours)).chart, chart);

    for (const QString& bare :
         {scratch.write("bare.csv", "0,1,2\n9,10,0"), scratch.write("grey.png", labelsOf(chart, LabelSet::Front))}) {
        EXPECT_THROW(importChart(bare), UnknownLabelSet);
        EXPECT_EQ(importChart(bare, LabelSet::Front).chart, chart);
    }
}

TEST(ChartFiles, NamesTheCauseInABadFile) {
    const Scratch scratch;
    const auto errorIn = [&](const auto& content) {
        return errorOf([&] { importChart(scratch.write("a.png", content)); });
    };
    EXPECT_THAT(errorIn("FK,BK,FK\nFK,purl,FK"), HasSubstr("Line 2, wale 2: “purl”"));
    EXPECT_THAT(errorIn("FK,BK,FK\nFK,BK"), HasSubstr("Line 2 has 2 stitches"));
    EXPECT_THAT(errorIn("Course,1\n3,FK\n1,FK"), HasSubstr("Line 3: a course's number"));
    EXPECT_THAT(errorIn(""), HasSubstr("empty"));
    EXPECT_THAT(errorIn(noisePicture({40, 40}, CV_8UC3)), HasSubstr("photograph"));
    EXPECT_THAT(errorIn(cv::Mat1b(1, 1001, uchar{0})), HasSubstr("limit is 1000"));
}

TEST(ChartTables, RefuseAMistypedTopCourseAndHalfANumbering) {
    const Scratch scratch;
    const auto refusal = [&](const QByteArray& table) {
        return errorOf([&] { importChart(scratch.write("a.csv", table)); });
    };
    EXPECT_THAT(refusal("KK,KK,FK,FK\nFK,BK,FK,FK\nFK,FK,FK,BK"), testing::HasSubstr("Line 1, wale 1"));
    EXPECT_THAT(refusal("Front labels\n1,2,3\nFK,BK,FK"), testing::HasSubstr("Line 2 has a number"));
    EXPECT_THAT(refusal("Front labels\n2,FK,BK\n1,FK,FK"), testing::HasSubstr("Line 2 has a number"));
}

} // namespace pickglass::test
