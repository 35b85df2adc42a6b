#include "app/pages/knitting/chart_session.h"
#include "app/pages/knitting/patch_results.h"
#include "app/pages/knitting/training_task.h"
#include "app/pages/pilling/graders/graders_dialog.h"
#include "app/pages/pilling/session/session_desk.h"
#include "app/pages/pilling/suggestions.h"
#include "engine/exports/grader_files.h"
#include "engine/exports/training_files.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/knitting/fabric/renderer.h"
#include "engine/project/presets.h"
#include "tests/support/charts.h"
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

    /// In the process that is killed: edit and confirm a chart, and train on it, stopping every second training.
    void knitIn(const QString& folder) {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder + "/settings");
        window().openPaths({folder + "/project"});
        showPage("knitting");
        dropPicture("swatch.png", renderFabric(knitting::Chart({20, 20}), 8));
        auto& session = find<knitting::ChartSession>();
        for (auto seed = static_cast<int>(QCoreApplication::applicationPid());; ++seed) {
            session.edit({}, crowdedChart({20, 20}, seed));
            session.confirm();
            ChildProcess::report(QString::number(knitting::ownChartOf(project(), *session.patch()).value().revision));
            const knitting::TrainingPlan plan{"Kills",
                                              {.steps = 10, .batch = 2, .renderedPercent = 0, .heldOutPercent = 0}};
            Job* job =
                workspace().startJob({}, {trainingTask(project(), plan, false, find<knitting::ModelLibrary>().chosen(),
                                                       std::make_shared<knitting::LossLog>(), [](const auto&) {})});
            if (seed % 2 == 0 && eventually([job] { return job->fractionDone() > 0.2; })) {
                job->cancel();
            }
            settle();
        }
    }

    static int killCount() { return std::max(3, qEnvironmentVariableIntValue("PICKGLASS_KILLS")); }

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
    for (int kill = 0; kill < killCount(); ++kill) {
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

TEST_F(Killing, LeavesEveryChartAndKnittingModelWhole) {
    if (const std::optional<QString> folder = ChildProcess::argument()) {
        knitIn(*folder);
    }
    Project::create(scratch().path("project"));
    cv::RNG random(12);
    for (int kill = 0; kill < killCount(); ++kill) {
        ChildProcess worker(scratch().path());
        ASSERT_TRUE(worker.waitForReport());
        QThread::msleep(random.uniform(0, 3000));
        const int revision = worker.kill().constLast().toInt();
        const OwnChart chart = Project::open(scratch().path("project"))->charts().all().at(0);
        EXPECT_GE(chart.revision, revision);
        EXPECT_EQ(knitting::chartFromJson(chart.chart).size(), cv::Size(20, 20));
        if (const auto unfinished = knitting::unfinishedTraining()) {
            EXPECT_EQ(
                knitting::readModel(laboratoryFolder() + "/models/unfinished/checkpoint.pgnet").checkpoint.value().step,
                unfinished->step);
        }
    }
    for (const QString& path : knitting::ModelLibrary::pathsOf(knitting::Stage::Front)) {
        EXPECT_TRUE(knitting::readModel(path).readsPhotographs());
    }
}

} // namespace pickglass::test
