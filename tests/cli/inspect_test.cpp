#include "engine/io/picture_reader.h"
#include "tests/support/cli.h"
#include "tests/support/helpers.h"

#include <QDir>
#include <QJsonArray>

namespace pickglass::test {
namespace {

cv::Mat readBack(const QString& path) {
    return io::decodeStoredPicture(io::readPictureFile(path));
}

} // namespace

TEST(InspectCommand, AnswersEachInputInOrderWhateverTheOthersDo) {
    const Scratch scratch;
    const synthetic::Cloth holed = gingham(synthetic::Flaw::Hole);
    const QStringList inputs{scratch.write("Prüfung 布.png", holed.picture),
                             scratch.write("bad.jpg", QByteArray("words")),
                             scratch.write("sound.png", gingham(synthetic::Flaw::None).picture)};
    const CliResult result = runCli(QStringList{"inspect", "--out", scratch.path("new/out"), "--dpi", "254"} + inputs);

    EXPECT_EQ(result.status, 1);
    ASSERT_EQ(result.records.size(), 3U);
    for (int index = 0; index < 3; ++index) {
        EXPECT_EQ(result.records[index]["input"], inputs[index]);
    }
    EXPECT_EQ(result.records[0]["defective"], true);
    const QJsonValue defect = result.records[0]["defects"][0];
    EXPECT_NEAR(defect["length_mm"].toDouble(), defect["length_px"].toDouble() / 10, 1e-3);
    EXPECT_GT(overlap(readBack(scratch.path("new/out/Prüfung 布.mask.png")), holed.truth), 0.5);
    EXPECT_EQ(result.records[1]["status"], "error");
    EXPECT_THAT(result.records[1]["message"].toString().toStdString(),
                testing::HasSubstr("bad.jpg: This is not a JPEG"));
    EXPECT_EQ(result.records[2]["defective"], false);
    EXPECT_TRUE(areEqual(readBack(scratch.path("new/out/sound.mask.png")), cv::Mat1b::zeros(256, 320)));
    EXPECT_EQ(QDir(scratch.path("new/out")).entryList(QDir::Files).size(), 2);
}

TEST(InspectCommand, GivesNoMillimetresWithoutAScale) {
    const Scratch scratch;
    const CliResult result =
        runCli({"inspect", scratch.write("a.png", gingham(synthetic::Flaw::Hole).picture), "--threads", "1"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.output,
                testing::AllOf(testing::HasSubstr("length_px"), testing::Not(testing::HasSubstr("_mm"))));
}

TEST(InspectCommand, OverwritesNeitherAnInputNorAnotherResult) {
    const Scratch scratch;
    const cv::Mat picture = gingham(synthetic::Flaw::None).picture;
    const QStringList inputs{scratch.write("a.png", picture), scratch.write("other/A.png", picture),
                             scratch.write("a.mask.png", picture), scratch.write("a-2.png", picture)};
    const CliResult result = runCli(QStringList{"inspect", "--out", scratch.path()} + inputs);
    QSet<QString> masks;
    for (const QJsonObject& record : result.records) {
        masks << QFileInfo(record["mask"].toString()).fileName().toLower();
    }
    EXPECT_EQ(masks.size(), 4);
    EXPECT_EQ(QFileInfo(result.records.at(3)["mask"].toString()).fileName(), "a-2.mask.png");
    EXPECT_TRUE(areEqual(readBack(inputs[2]), picture));
}

TEST(InspectCommand, ExplainsWrongUsage) {
    for (const auto& [arguments, cause] : std::vector<std::pair<QStringList, std::string>>{
             {{}, "Give a command"},
             {{"inspekt"}, "no command “inspekt”"},
             {{"inspect"}, "nothing to work on"},
             {{"inspect", "a.png", "--colour"}, "colour"},
             {{"inspect", "a.png", "--method", "magic"}, "auto or glcm-jsd"},
             {{"inspect", "a.png", "--threads", "0"}, "from 1 to"},
             {{"inspect", "a.png", "--period-x", "20"}, "has no effect"},
         }) {
        const CliResult result = runCli(arguments);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_EQ(result.output, "");
        EXPECT_THAT(result.errors, testing::HasSubstr(cause));
    }
    EXPECT_THAT(runCli({"inspect", "--help"}).output, testing::HasSubstr("--sensitivity"));
}

} // namespace pickglass::test
