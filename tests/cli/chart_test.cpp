#include "engine/exports/chart_files.h"
#include "engine/io/files.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/renderer.h"
#include "tests/support/charts.h"
#include "tests/support/cli.h"
#include "tests/support/helpers.h"

#include <QFileInfo>

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

TEST(ChartCommand, WritesChartsAndKnitoutWhateverTheThreadCountAndGoesOnPastABadFile) {
    const Scratch scratch;
    cv::RNG random(3);
    const QString photograph = scratch.write("a.png", renderFabric(randomChart({20, 20}, random), 8));
    const CliResult one = runCli({"chart", scratch.write("b.png", QByteArray("text")), photograph, "--threads", "1",
                                  "--out", scratch.path("1")});
    ASSERT_EQ(one.records.size(), 2U);
    EXPECT_EQ(one.status, 1);
    EXPECT_THAT(one.records[0]["message"].toString().toStdString(), HasSubstr("b.png"));
    EXPECT_EQ(std::tuple(one.records[1]["rows"].toInt(), one.records[1]["columns"].toInt()), std::tuple(20, 20));
    EXPECT_THAT(io::readFile(scratch.path("1/a.k"), 10).toStdString(), HasSubstr("NOT CONFIRMED"));

    EXPECT_EQ(runCli({"chart", photograph, "--threads", "7", "--out", scratch.path("7")}).status, 0);
    for (const QString file : {"/a.front.png", "/a.complete.png", "/a.k"}) {
        EXPECT_EQ(io::readFile(scratch.path("1" + file), 10), io::readFile(scratch.path("7" + file), 10));
    }
    EXPECT_EQ(runCli({"chart", photograph, "--yarns", "multiple", "--out", scratch.path("7")}).status, 0);
    EXPECT_FALSE(QFileInfo::exists(scratch.path("7/a.k")));
}

TEST(ChartCommand, CountsTheStitchesBetweenCorners) {
    const Scratch scratch;
    cv::Mat sheet;
    cv::copyMakeBorder(renderFabric(Chart({30, 26}), 10), sheet, 20, 50, 40, 10, cv::BORDER_CONSTANT);
    const QString path = scratch.write("sheet.png", sheet);
    const CliResult result = runCli({"chart", path, "--corners", "40,20,340,20,340,280,40,280"});
    EXPECT_EQ(std::tuple(result.records.at(0)["columns"].toInt(), result.records.at(0)["rows"].toInt()),
              std::tuple(30, 26));
    EXPECT_THAT(result.errors, HasSubstr("estimate"));
    EXPECT_EQ(runCli({"chart", path, "--corners", "1,2,3"}).status, 2);
}

TEST(ChartCommand, CompletesAPersonsFrontChart) {
    const Scratch scratch;
    const Chart chart = chartOf(LabelSet::Front, {"FK FK FK FK", "FK FK FK FK", "FK FK VL FK", "FK FK FK FK"});
    const QString path = scratch.write("lace.png", encodeChartPng(chart, LabelSet::Front));
    ASSERT_EQ(runCli({"chart", path, "--from-chart", "--out", scratch.path("out")}).status, 0);
    EXPECT_EQ(namesOf(importChart(scratch.path("out/lace.complete.png")).chart, LabelSet::Complete).at(2),
              "FK V,FK E,V(L) FK");
}

TEST(TrainKnitCommand, FineTunesOnAFolderAndItsModelReadsPhotographs) {
    const Scratch scratch;
    io::makeFolder(scratch.path("set/Images"));
    io::makeFolder(scratch.path("set/labels"));
    cv::RNG random(1);
    for (const QString name : {"a", "b", "c"}) {
        const Chart chart = randomChart({20, 20}, random);
        scratch.write("set/Images/" + name + ".png", renderFabric(chart, 8));
        scratch.write("set/labels/" + name + ".front.png", encodeChartPng(chart, LabelSet::Front));
    }
    const QString model = scratch.path("ours.pgnet");
    const QStringList command{"train-knit", scratch.path("set"), "--steps", "2", "--batch", "2", "--out", model};
    const QJsonObject record = runCli(command).records.at(0);
    EXPECT_EQ(record["swatches_held_out"].toInt(), 1);
    EXPECT_GT(record["before"]["accuracy"].toDouble(), 0.8);
    EXPECT_GT(record["after"]["accuracy"].toDouble(), 0.8);
    EXPECT_FALSE(QFileInfo::exists(model + ".checkpoint"));
    EXPECT_EQ(runCli({"chart", scratch.path("set/Images/a.png"), "--model", model}).status, 0);
    EXPECT_THAT(runCli({"chart", scratch.path("set/Images/a.png"), "--completion-model", model}).errors,
                HasSubstr("cannot complete"));

    scratch.write("set/Images/d.png", noisePicture({64, 64}, CV_8UC3));
    EXPECT_THAT(runCli(command).errors, HasSubstr("d.png has no chart"));
}

} // namespace pickglass::test
