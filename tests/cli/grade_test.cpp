#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "tests/support/cli.h"
#include "tests/support/helpers.h"
#include "tests/support/pilled_cloth.h"

#include <gmock/gmock.h>

#include <QJsonArray>

namespace pickglass::test {

using testing::HasSubstr;

TEST(GradeCommand, GradesByTheDiscAndAsksForAScaleWithoutOne) {
    const Scratch scratch;
    const synthetic::PilledDisc disc = discOfGrade(2);
    const QString path = scratch.write("disc.png", disc.picture);
    const CliResult result =
        runCli({"grade", scratch.path("gone.png"), path, "--disc", "140", "--out", scratch.path("out")});
    EXPECT_EQ(result.status, 1);
    const QJsonObject record = result.records.at(1);
    EXPECT_THAT(record["grade"].toDouble(), testing::AnyOf(1.5, 2));
    EXPECT_EQ(record["model"], "built-in");
    EXPECT_TRUE(record["warnings"].toArray().isEmpty());
    EXPECT_NEAR(record["dpi"].toDouble(), discScale.dpi(), 2);
    const cv::Mat1b mask = io::decodeStoredPicture(io::readPictureFile(scratch.path("out/disc.pills.png")));
    EXPECT_GT(std::ranges::count_if(disc.pills, [&](cv::Point centre) { return mask(centre) != 0; }),
              0.7 * std::ssize(disc.pills));
    EXPECT_THAT(runCli({"grade", path}).records.at(0)["message"].toString().toStdString(), HasSubstr("has no scale"));
}

TEST(GradeCommand, UsesWhatTrainGraderWroteWhateverTheThreadCount) {
    const Scratch scratch;
    QByteArray table = "file,grade\n";
    for (int index = 0; index < 10; ++index) {
        scratch.write(QString("%1.png").arg(index), tileOfGrade(index % 2 == 0 ? 1 : 5, index + 1));
        table += QByteArray::number(index) + (index % 2 == 0 ? ".png,1\n" : ".png,5\n");
    }
    const QString labels = scratch.write("labels.csv", table);
    const QString fresh = scratch.write("fresh.png", tileOfGrade(1, 50));
    for (const char* method : {"auto", "dpcann"}) {
        std::vector<double> scores;
        for (const char* threads : {"1", "3"}) {
            const CliResult trained = runCli({"train-grader", labels, "--out", scratch.path("new/m"), "--dpi", "225",
                                              "--method", method, "--threads", threads});
            ASSERT_EQ(trained.status, 0) << trained.errors;
            EXPECT_EQ(trained.records.at(0)["validation"].toArray().size(), QString(method) == "auto" ? 1 : 0);
            scores.push_back(runCli({"grade", fresh, "--dpi", "225", "--model", scratch.path("new/m")})
                                 .records.at(0)["score"]
                                 .toDouble());
        }
        EXPECT_NEAR(scores[0], 1, 0.4) << method;
        EXPECT_EQ(scores[0], scores[1]) << method;
    }
    EXPECT_EQ(runCli({"train-grader", labels, "--out", labels, "--dpi", "225"}).status, 1);
    EXPECT_EQ(io::readFile(labels, 1), table);
    EXPECT_THAT(runCli({"grade", fresh, "--model", labels}).errors, HasSubstr("no pilling grader"));
}

} // namespace pickglass::test
