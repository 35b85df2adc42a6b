#include "engine/io/files.h"
#include "engine/synthetic/silk.h"
#include "tests/support/captures.h"
#include "tests/support/cli.h"

#include <QDir>
#include <QJsonArray>

namespace pickglass::test {

TEST(SegmentCommand, GivesOneResultWhateverTheThreadCount) {
    const Scratch scratch;
    const QString capture = writeIqCapture(scratch, "silk", weaveSilk(synthetic::SilkRecipe()).cube);
    for (const char* method : {"auto", "eomobs"}) {
        const CliResult one = runCli({"segment", capture, scratch.path("none.hdr"), "--method", method, "--threads",
                                      "1", "--out", scratch.path("1")});
        const CliResult many =
            runCli({"segment", capture + '/', "--method", method, "--threads", "7", "--out", scratch.path("7")});
        EXPECT_EQ(std::tuple(one.status, many.status), std::tuple(1, 0));
        EXPECT_GE(one.records.at(0)["bands"].toArray().size(), 3);
        for (const QString file : {"/silk.png", "/silk.mask.png", "/silk.json", "/silk.svg"}) {
            EXPECT_EQ(io::readFile(scratch.path("1" + file), 10), io::readFile(scratch.path("7" + file), 10)) << method;
        }
    }
}

TEST(SegmentCommand, NeverWritesOverAPhotographThatItReads) {
    const Scratch scratch;
    const QString path = scratch.write("a.png", gingham(synthetic::Flaw::Hole).picture);
    const QByteArray before = io::readFile(path, 10);
    EXPECT_EQ(runCli({"segment", path, "--out", scratch.path()}).status, 0);
    EXPECT_EQ(io::readFile(path, 10), before);
    EXPECT_TRUE(QFileInfo::exists(scratch.path("a-2.png")));
}

} // namespace pickglass::test
