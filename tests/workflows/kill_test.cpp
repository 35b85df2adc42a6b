#include "app/pages/pilling/graders/graders_dialog.h"
#include "app/pages/pilling/session/session_desk.h"
#include "app/pages/pilling/suggestions.h"
#include "engine/exports/grader_files.h"
#include "engine/project/presets.h"
#include "tests/support/child_process.h"
#include "tests/support/pilled_cloth.h"
#include "tests/support/window_fixture.h"

#include <QSettings>
#include <QThread>

namespace pickglass::test {

/// PICKGLASS_KILLS sets how many times.
class Killing : public WindowTest {
protected:
    /// In the process that is killed: import, analyse, edit and train, round and round.
    void workIn(const QString& folder) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder + "/settings");
        window().openPaths({folder + "/project"});
        showPage("pilling");
        const Id<GradingSession> session = project().sessions().all().at(0).id;
        ChildProcess::report("started");
        for (auto count = static_cast<int>(project().specimens().all().size());; ++count) {
            const grades::Place place{1 + count % 4, 1 + count / 4 % 2};
            const double grade = count % 2 == 0 ? 2 : 5;
            dropPicture("tile.png", tileOfGrade(grade, count + 1));
            const Id<Specimen> id = project().specimens().all().back().id;
            ChildProcess::report(QString("imported %1").arg(id.value));
            workspace().editSpecimens({}, {id}, [](Specimen& specimen) { specimen.scale = Scale::fromDpi(225); });
            find<pilling::SessionDesk>().fill(session, {{place, id}});
            find<pilling::SessionDesk>().record(
                SessionSheet(project(), session).draft(place, grades::Attribute::Pilling, grade, true));
            ChildProcess::report(QString("graded %1").arg(id.value));
            settle();
            ChildProcess::report(QString("measured %1").arg(id.value));
            trigger("graders");
            clickButton("train");
            settle();
            takeProblem();
            delete &find<pilling::GradersDialog>();
        }
    }

    static void expectWhole(Project& project, const QStringList& reports) {
        for (const Specimen& specimen : project.specimens().all()) {
            EXPECT_EQ(project.folder().picture(specimen).size(), specimen.size());
        }
        for (const QString& report : reports.mid(1)) {
            const Specimen& specimen = project.specimens()[{report.section(' ', 1).toLongLong()}];
            if (report.startsWith("graded")) {
                EXPECT_EQ(project.assessments()
                              .where([&](const Assessment& given) { return given.photograph == specimen.id; })
                              .size(),
                          1U);
            } else if (report.startsWith("measured")) {
                EXPECT_TRUE(pilling::correctedField(project, specimen));
            }
        }
    }
};

TEST_F(Killing, LeavesTheProjectAndEveryGraderWhole) {
    if (const std::optional<QString> folder = ChildProcess::argument()) {
        workIn(*folder);
    }
    Project::create(scratch().path("project"))->sessions().save({{{.stages = {1, 2, 3, 4}, .pieces = 2}, {}, "Kills"}});
    cv::RNG random(11);
    for (int kill = 0; kill < std::max(3, qEnvironmentVariableIntValue("PICKGLASS_KILLS")); ++kill) {
        ChildProcess worker(scratch().path());
        ASSERT_TRUE(worker.waitForReport());
        QThread::usleep(random.uniform(0, 400'000));
        const QStringList reports = worker.kill();
        expectWhole(*Project::open(scratch().path("project")), reports);
    }
    EXPECT_EQ(Database(scratch().path("project/project.pickglass")).value("PRAGMA integrity_check"), "ok");
    for (const QFileInfo& file : QDir(laboratoryFolder() + "/graders").entryInfoList({"*.grader"})) {
        EXPECT_GE(pilling::readGrader(file.filePath()).labels.size(), 2U);
    }
}

} // namespace pickglass::test
