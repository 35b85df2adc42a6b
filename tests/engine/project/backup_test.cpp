#include "engine/io/archive.h"
#include "engine/io/files.h"
#include "engine/io/picture_writer.h"
#include "engine/project/backup.h"
#include "engine/project/project.h"
#include "tests/support/helpers.h"

#include <gmock/gmock.h>

#include <QBuffer>

namespace pickglass::test {

using testing::HasSubstr;

class Backup : public testing::Test {
protected:
    Backup() {
        const auto project = Project::create(folder);
        project->samples().save({{.name = "Wolle 羊毛"}});
        project->addSpecimen(project->folder().import(io::encodePng(picture), "a.png", {}));
    }

    Scratch scratch;
    cv::Mat picture = noisePicture({64, 48}, CV_8UC3);
    QString folder = scratch.path("project");
    QString backup = scratch.path("Sicherung ä.zip");
};

TEST_F(Backup, RestoresTheProjectWholeAndOverwritesNothing) {
    EXPECT_EQ(backUp(folder, backup), 2);
    EXPECT_EQ(backUp(folder, backup), 2);
    EXPECT_EQ(verifyBackup(backup), 2);
    EXPECT_THAT(errorOf([&] { restoreBackup(backup, folder); }), HasSubstr("exists already"));
    restoreBackup(backup, scratch.path("restored"));
    const auto project = Project::open(scratch.path("restored"));
    EXPECT_EQ(project->samples().all().at(0).name, "Wolle 羊毛");
    EXPECT_TRUE(areEqual(project->folder().picture(project->specimens().all().at(0)), picture));
    EXPECT_THAT(errorOf([&] { backUp(scratch.path("restored"), backup); }), HasSubstr("open in another"));
    EXPECT_THAT(errorOf([&] { backUp(folder, folder + "/b.zip"); }), HasSubstr("own folder"));
}

TEST_F(Backup, IsRefusedWhenDamagedAndLeavesNoFolder) {
    backUp(folder, backup);
    const QByteArray whole = io::readFile(backup, 1);
    QByteArray flipped = whole;
    flipped[2000] = static_cast<char>(~whole[2000]);
    for (int index = 0; const QByteArray& damaged : {flipped, whole.left(whole.size() / 2), QByteArray("text")}) {
        const QString path = scratch.write(QString("%1.zip").arg(index++), damaged);
        EXPECT_THAT(errorOf([&] { restoreBackup(path, scratch.path("restored")); }), HasSubstr("damaged"));
        EXPECT_FALSE(QFileInfo::exists(scratch.path("restored")));
    }
}

TEST_F(Backup, CannotNameAFileOutsideTheProject) {
    QBuffer manifest;
    manifest.setData(QByteArray(64, '0') + "  a/../../b\n" + QByteArray(64, '0') + "  project.pickglass\n");
    manifest.open(QIODevice::ReadOnly);
    io::ArchiveWriter archive(backup);
    archive.add("SHA256SUMS", manifest, true, {});
    archive.finish();
    EXPECT_THAT(errorOf([&] { verifyBackup(backup); }), HasSubstr("list of files"));
}

TEST_F(Backup, PassesOverAFileManagersLitterAndNamesAFileThatItCannotHold) {
    scratch.write("project/photographs/.DS_Store", QByteArray("x"));
    EXPECT_EQ(backUp(folder, backup, {}), 2);
    scratch.write("project/notes/12:30.txt", QByteArray("x"));
    EXPECT_THAT(errorOf([&] { backUp(folder, backup, {}); }), HasSubstr("“notes/12:30.txt”"));
    EXPECT_EQ(verifyBackup(backup, {}), 2);
}

} // namespace pickglass::test
