#include "engine/io/picture_reader.h"
#include "tests/support/cli.h"
#include "tests/support/helpers.h"

#include <QJsonArray>

namespace pickglass::test {

TEST(EvaluateCommand, ScoresTheMaskThatInspectWrites) {
    const Scratch scratch;
    const synthetic::Cloth holed = gingham(synthetic::Flaw::Hole);
    const synthetic::Cloth sound = gingham(synthetic::Flaw::None);
    runCli({"inspect", scratch.write("set/images/a.png", holed.picture), "--out", scratch.path("out")});
    scratch.write("set/masks/a.png", holed.truth);
    scratch.write("set/images/b.png", sound.picture);
    scratch.write("set/masks/b.png", sound.truth);
    scratch.write("set/images/unlabelled.png", sound.picture);
    const double iou =
        overlap(io::decodeStoredPicture(io::readPictureFile(scratch.path("out/a.mask.png"))), holed.truth);

    const CliResult result = runCli({"evaluate", scratch.path("set"), scratch.path("out"), "--curve"});
    ASSERT_EQ(result.records.size(), 2U);
    const QJsonObject& set = result.records[0];
    EXPECT_NEAR(set["pixel_f1"].toDouble(), 2 * iou / (1 + iou), 1e-6);
    EXPECT_EQ(set["found"], 1);
    EXPECT_EQ(set["clean"], 1);
    EXPECT_EQ(set["false_alarms"], 0);
    EXPECT_EQ(set["curve"].toArray().size(), 11);
    EXPECT_EQ(set["curve"][5]["pixel_f1"], set["pixel_f1"]);
    EXPECT_THAT(result.errors, testing::HasSubstr("unlabelled.png has no mask"));
    EXPECT_EQ(result.records[1]["status"], "error");
    EXPECT_EQ(result.status, 1);
}

TEST(EvaluateCommand, SweepsToWhatASingleRunGives) {
    const Scratch scratch;
    const synthetic::Cloth stained = gingham(synthetic::Flaw::Stain);
    scratch.write("a.png", stained.picture);
    scratch.write("a_mask.png", stained.truth);
    const QJsonObject swept = runCli({"evaluate", scratch.path(), "--curve"}).records.at(0);
    const QJsonObject single = runCli({"evaluate", scratch.path(), "--sensitivity", "100"}).records.at(0);
    EXPECT_EQ(swept["curve"][10]["pixel_f1"], single["pixel_f1"]);
    EXPECT_EQ(swept["curve"][10]["false_findings"], single["false_findings"]);
}

} // namespace pickglass::test
