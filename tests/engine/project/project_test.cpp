#include "engine/core/picture.h"
#include "engine/io/files.h"
#include "engine/io/picture_writer.h"
#include "engine/project/project.h"
#include "engine/project/schema.h"
#include "tests/support/child_process.h"
#include "tests/support/helpers.h"

#include <QThread>

namespace pickglass::test {
namespace {

using testing::HasSubstr;

Specimen addNoise(Project& project, int seed, const std::optional<CameraSetup>& camera = {}) {
    const QByteArray file = io::encodePng(noisePicture({64, 48}, CV_8UC1, seed));
    return project.addSpecimen(project.folder().import(file, QString("/somewhere/noise %1.png").arg(seed), camera));
}

Run addRun(Project& project, const Specimen& specimen) {
    return project.runs().add(specimen, "test", {{"level", 0.5}},
                              pack({{{"count", 3}}, {}, {{"mask", noisePicture({300, 200}, CV_8UC1)}}}));
}

} // namespace

TEST(Project, OpensWholeAfterBeingMoved) {
    const Scratch scratch;
    Specimen specimen;
    Sample sample{.name = "=1+1'); DROP TABLE samples; --",
                  .customer = "<b>布</b>",
                  .received = {2027, 1, 2},
                  .mostPoints = 28.5,
                  .pointsArea = PointsArea::SquareYards,
                  .lowestPillingGrade = 3.5,
                  .pillingStage = 2000};
    {
        const auto project = Project::create(scratch.path("here"));
        project->history().setOperatorName("Ada");
        sample = project->samples().save({sample}).front();
        specimen = addNoise(*project, 1);
        specimen.sample = sample.id;
        specimen.scale = Scale{1.0 / 3};
        specimen.region = cv::Rect(1, 2, 40, 35);
        addRun(*project, project->specimens().save({specimen}).front());
    }
    ASSERT_TRUE(QDir().rename(scratch.path("here"), scratch.path("Prüfung 布")));

    const auto project = Project::open(scratch.path("Prüfung 布"));
    EXPECT_EQ(project->samples().all(), std::vector{sample});
    EXPECT_EQ(project->specimens().all(), std::vector{specimen});
    EXPECT_TRUE(areEqual(project->folder().picture(specimen), noisePicture({64, 48}, CV_8UC1)));
    const pickglass::Run* run = project->runs().current(specimen.id, "test");
    ASSERT_NE(run, nullptr);
    EXPECT_EQ(run->operatorName, "Ada");
    EXPECT_EQ(run->options["level"], 0.5);
    EXPECT_TRUE(areEqual(unpack(project->runs().output(*run)).pictures.at("mask"), noisePicture({300, 200}, CV_8UC1)));
}

TEST(Project, RecordsWhoChangedWhatFromWhat) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path());
    Sample sample = project->samples().save({{.name = "S-1", .lot = "old"}}).front();
    project->history().setOperatorName("Bo");
    sample.lot = "new";
    project->samples().save({sample});

    const std::vector<Change> changes = project->history().changes({subjectOf(sample.id)}, 10);
    ASSERT_EQ(changes.size(), 2U);
    EXPECT_EQ(std::tuple(changes[0].operatorName, changes[0].field, changes[0].before, changes[0].after),
              std::tuple("Bo", "lot", "old", "new"));
    EXPECT_TRUE(changes[0].time.isValid());
}

TEST(Project, SavesAllOfAChangeOrNone) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path());
    EXPECT_THROW(project->samples().save({{.name = "fine"}, {.name = ""}}), Error);
    EXPECT_TRUE(project->samples().all().empty());
    EXPECT_TRUE(project->history().changes({}, 10).empty());
}

TEST(Project, MarksARunStaleWhenItsInputChanges) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path());
    Specimen specimen = addNoise(*project, 1);
    const pickglass::Run run = addRun(*project, specimen);
    specimen.scale = Scale{4};
    EXPECT_FALSE(run.isStaleFor(specimen));
    specimen.region = cv::Rect(0, 0, 40, 40);
    EXPECT_TRUE(run.isStaleFor(specimen));
}

TEST(Project, RefusesANewerFormatAndLeavesItAlone) {
    const Scratch scratch;
    const QString database = Project::create(scratch.path())->folder().databasePath();
    Database(database).run(QString("PRAGMA user_version = %1").arg(projectFormatVersion() + 1));
    const QByteArray before = io::readFile(database, 10);
    EXPECT_THAT(errorOf([&] { Project::open(scratch.path()); }), HasSubstr("newer Pickglass"));
    EXPECT_EQ(io::readFile(database, 10), before);
}

TEST(Project, SaysWhyItCannotOpen) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path("open"));
    scratch.write("junk/project.pickglass", QByteArray(5000, 'x'));
    EXPECT_THAT(errorOf([&] { Project::open(scratch.path("open")); }), HasSubstr("another Pickglass window"));
    EXPECT_THAT(errorOf([&] { Project::create(scratch.path("open")); }), HasSubstr("already holds"));
    EXPECT_THAT(errorOf([&] { Project::open(scratch.path("junk")); }), HasSubstr("damaged"));
    EXPECT_THAT(errorOf([&] { Project::open(scratch.path("gone")); }), HasSubstr("The folder is gone"));
}

TEST(Project, NoticesAnAlteredPhotographAndLetsImportMendIt) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path());
    const Specimen specimen = addNoise(*project, 1);
    scratch.write(specimen.file, noisePicture({64, 48}, CV_8UC1, 2));
    EXPECT_THAT(errorOf([&] { std::ignore = project->folder().picture(specimen); }), HasSubstr("altered"));
    addNoise(*project, 1);
    EXPECT_TRUE(areEqual(project->folder().picture(specimen), noisePicture({64, 48}, CV_8UC1)));
}

TEST(Project, AppliesACameraSetUpOnlyToPhotographsOfItsSize) {
    const Scratch scratch;
    const auto project = Project::create(scratch.path());
    cv::Mat1b card(48, 64, 100);
    card.colRange(32, 64) = 200;
    CameraSetup camera{"Stand", {64, 48}, Scale{8}, io::encodePng(measureFlatField(card))};
    const ImportedPhotograph fitting = project->folder().import(io::encodePng(card), "card.png", camera);
    EXPECT_EQ(fitting.specimen.scale, Scale{8});
    EXPECT_EQ(fitting.warning, "");
    EXPECT_NEAR(cv::Mat1b(project->folder().picture(fitting.specimen))(20, 2), 150, 1);

    camera.size = {128, 96};
    const ImportedPhotograph other = project->folder().import(io::encodePng(card), "card.png", camera);
    EXPECT_EQ(other.specimen.scale, std::nullopt);
    EXPECT_EQ(other.specimen.flatField, "");
    EXPECT_THAT(other.warning.toStdString(),
                HasSubstr("64 × 48 pixels, but the camera set-up “Stand” is for 128 × 96"));
}

TEST(Project, KeepsEveryFinishedChangeWhenKilledMidWrite) {
    if (const std::optional<QString> folder = ChildProcess::argument()) {
        const auto project = Project::open(*folder);
        for (auto count = static_cast<int>(project->specimens().all().size());;) {
            addRun(*project, addNoise(*project, ++count));
            ChildProcess::report(QString::number(count));
        }
    }
    const Scratch scratch;
    Project::create(scratch.path());
    cv::RNG random(7);
    for (int round = 0; round < 8; ++round) {
        ChildProcess writer(scratch.path());
        ASSERT_TRUE(writer.waitForReport());
        QThread::usleep(random.uniform(0, 30'000));
        const size_t finished = writer.kill().last().toUInt();

        const auto project = Project::open(scratch.path());
        const std::vector<Specimen> specimens = project->specimens().all();
        ASSERT_GE(specimens.size(), finished);
        EXPECT_NE(project->runs().current(specimens[finished - 1].id, "test"), nullptr);
        for (const Specimen& specimen : specimens) {
            EXPECT_EQ(project->folder().picture(specimen).size(), specimen.size());
            if (const pickglass::Run* run = project->runs().current(specimen.id, "test")) {
                EXPECT_EQ(unpack(project->runs().output(*run)).pictures.size(), 1U);
            }
        }
    }
    EXPECT_EQ(Database(scratch.path("project.pickglass")).value("PRAGMA integrity_check"), "ok");
}

} // namespace pickglass::test
