#include "app/pages/pilling/comparison/comparison_strip.h"
#include "app/pages/pilling/graders/graders_dialog.h"
#include "app/pages/pilling/session/folder_watch.h"
#include "app/pages/pilling/session/plan_library.h"
#include "app/pages/pilling/session/session_dialog.h"
#include "app/pages/pilling/session/tray_panel.h"
#include "app/pages/pilling/suggestions.h"
#include "app/reports/laboratory_dialog.h"
#include "app/reports/results_export.h"
#include "engine/io/files.h"
#include "engine/project/change_text.h"
#include "tests/support/pilled_cloth.h"
#include "tests/support/window_fixture.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>

namespace pickglass::test {

using testing::HasSubstr;
using testing::Not;

class PillingWorkflow : public WindowTest {
protected:
    PillingWorkflow() {
        saveLaboratory({"Test Lab", "1 Loom Lane"});
        Project::create(scratch().path("project"));
        window().openPaths({scratch().path("project")});
        showPage("pilling");
        workspace().setOperatorName("Ada");
    }

    /// Two specimens at 500 and 2,000 rubs.
    void startSession(int observers) {
        project().samples().save(
            {{.name = "<b>Wool</b>", .customer = "Weave Ltd", .lowestPillingGrade = 3, .pillingStage = 2000}});
        trigger("newSession");
        find<QComboBox>("sessionSample").setCurrentIndex(1);
        type("stages", "500, 2,000");
        find<QSpinBox>("pieces").setValue(2);
        find<QSpinBox>("observers").setValue(observers);
        find<QCheckBox>("fuzzing").setChecked(false);
        find<QCheckBox>("matting").setChecked(false);
        find<pilling::SessionDialog>().accept();
        settle();
    }

    QString discFile(const QString& name, double grade) {
        return scratch().write(name, discOfGrade(grade, ++seed_).picture);
    }

    void dropOnTray(const QStringList& paths, int row, int column) {
        auto& tray = find<QTableView>("tray");
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        data.setUrls(urls);
        const QPoint at = tray.visualRect(tray.model()->index(row, column)).center();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(tray.viewport(), &enter);
        QApplication::sendEvent(tray.viewport(), &drop);
        settle();
    }

    void fillWithFourDiscs() {
        dropOnTray({discFile("IMG_10.png", 2), discFile("IMG_8.png", 3.5), discFile("IMG_9.png", 3.5),
                    discFile("IMG_11.png", 2)},
                   0, 2);
    }

    /// Digits, with a full stop for Enter.
    void keys(const QString& sequence) {
        for (const QChar key : sequence) {
            press(key == '.' ? Qt::Key_Return : static_cast<Qt::Key>(key.unicode()));
            settle();
        }
    }

    void showTab(int index) {
        find<QTabWidget>("pillingTabs").setCurrentIndex(index);
        settle();
    }

    void goTo(int stage, int piece) {
        find<pilling::SessionDesk>().choose(grades::Place{stage, piece});
        settle();
    }

    SessionSheet sheet() { return *find<pilling::SessionDesk>().sheet(); }
    QString trayCell(int row, int column) { return cell(find<QTableView>("tray"), row, column); }

    std::string csvText() {
        exportResults(workspace(), page()->resultsTable(), io::CsvDialect::English, scratch().path("all.csv"));
        settle();
        return io::readFile(scratch().path("all.csv"), 1).toStdString();
    }

private:
    std::uint64_t seed_ = 0;
};

TEST_F(PillingWorkflow, RunsFromPhotographsThroughTwoBlindObserversToTheReport) {
    startSession(2);
    dropOnTray({discFile("new.png", 5)}, 0, 1);
    fillWithFourDiscs();
    EXPECT_EQ(workspace().current()->name, "IMG_8");
    EXPECT_NEAR(workspace().current()->scale.value_or(Scale()).pixelsPerMm, discScale.pixelsPerMm, 0.1);
    EXPECT_EQ(label("suggestion"), "Measured, and hidden");
    keys("344.");
    EXPECT_THAT(label("previousGrade").toStdString(), HasSubstr("Ada: 4\nSuggestion: "));

    restart();
    window().openPaths({scratch().path("project")});
    showPage("pilling");
    workspace().setOperatorName("Ada");
    goTo(500, 1);
    keys(".");
    EXPECT_EQ(label("place"), "Specimen 1 at 2,000 rubs");
    keys("2.23");

    workspace().setOperatorName("Bo");
    settle();
    EXPECT_EQ(label("place"), "Specimen 1 at 500 rubs");
    EXPECT_EQ(trayCell(0, 2), "•");
    EXPECT_EQ(label("previousGrade"), "");
    EXPECT_EQ(label("opinions"), "Other opinions appear once your grade is in.");
    EXPECT_THAT(csvText(), Not(HasSubstr("Ada")));
    for (const Change& change : project().history().changes(subjectsOf(project(), *workspace().current()), 100)) {
        EXPECT_NE(describeChange(project(), change).after, "3-4");
    }
    keys("343.");
    find<QComboBox>("basis").setCurrentIndex(1);
    keys("2.5.");
    keys("3.");
    EXPECT_EQ(trayCell(1, 3), "2-3  5");
    enter("amendmentReason", "Wrong key");
    EXPECT_EQ(trayCell(0, 2), "3-4  3-4");
    EXPECT_EQ(trayCell(1, 3), "2-3  3");

    showTab(2);
    EXPECT_EQ(label("sessionVerdict"), "Fail: pilling grade 2-3 at 2,000 rubs");
    clickButton("sessionReport");
    const std::string text = issuedText();
    for (const char* expected :
         {"Pilling Test Report", "<b>Wool</b>", "ISO 12945-2", "minimum is 3 at 2,000 rubs", "500 rubs 3-4 (3.50)",
          "2,000 rubs 2-3 (2.38)", "2,000 rubs 2 2-3 (photograph) 3 (cloth)", "5 3 Bo", "Wrong key",
          "Pilling: Ada and Bo 4 0.88 50 %", "Ada and the machine 4", "Built-in", "Untested piece"}) {
        EXPECT_THAT(text, HasSubstr(expected));
    }
    EXPECT_THAT(text, Not(HasSubstr("DRAFT")));
}

TEST_F(PillingWorkflow, GradesTheClothItselfAndKeepsTheReportADraftUntilAllIsIn) {
    startSession(1);
    keys("5.454.");
    trigger("undo");
    settle();
    EXPECT_EQ(label("place"), "Specimen 1 at 2,000 rubs");
    keys("3.");
    EXPECT_FALSE(sheet().assessments().back().isBlind);
    EXPECT_THAT(csvText(), HasSubstr("Pilling,Ada,4.5,Cloth,yes"));
    trigger("editSession");
    type("stages", "2000");
    find<pilling::SessionDialog>().accept();
    EXPECT_THAT(label("sessionNotice").toStdString(), HasSubstr("would leave out"));
    find<pilling::SessionDialog>().reject();
    showTab(2);
    clickButton("sessionReport");
    type("authoriser", "The Manager");
    EXPECT_FALSE(find<QPushButton>("issue").isEnabled());
    EXPECT_THAT(savedText(), testing::AllOf(HasSubstr("DRAFT"), HasSubstr("No verdict yet")));
}

TEST_F(PillingWorkflow, FillsByNameAndFromAWatchedFolderWithoutMovingTheObserver) {
    startSession(1);
    drop({discFile("2000r s2.png", 2), discFile("700r s1.png", 2)});
    settle();
    trigger("namePattern");
    type("pattern", "{stage}r s{specimen}");
    clickButton("fillByName");
    settle();
    EXPECT_EQ(sheet().photographs().size(), 1U);
    EXPECT_EQ(sheet().photographs().at({2000, 2}).name, "2000r s2");

    io::makeFolder(scratch().path("camera"));
    discFile("camera/old.png", 4);
    goTo(500, 1);
    find<pilling::TrayPanel>().watchFolder(scratch().path("camera"));
    ASSERT_TRUE(eventually([&] { return find<pilling::FolderWatch>().hasStarted(); }));
    goTo(2000, 2);
    discFile("camera/DSC1.png", 4);
    discFile("camera/2000r s1.png", 3);
    ASSERT_TRUE(eventually([&] { return sheet().photographs().size() == 3; }));
    settle();
    EXPECT_EQ(sheet().photographs().at({500, 1}).name, "DSC1");
    EXPECT_EQ(sheet().photographs().at({2000, 1}).name, "2000r s1");
    EXPECT_EQ(workspace().current()->name, "2000r s2");
}

TEST_F(PillingWorkflow, LeavesOutOnlyTheFileWhoseNameHasNoPlace) {
    startSession(1);
    dropOnTray({discFile("B_2_2000.png", 2), discFile("B_4_500.png", 4)}, 0, 2);
    EXPECT_THAT(takeProblem().toStdString(), HasSubstr("B_4_500: the session has no"));
    EXPECT_EQ(sheet().photographs().size(), 1U);
    EXPECT_EQ(sheet().photographs().at({2000, 2}).name, "B_2_2000");
}

TEST_F(PillingWorkflow, VoidsTheGradeOfAPhotographThatIsReplaced) {
    startSession(1);
    dropOnTray({discFile("wrong.png", 2)}, 0, 2);
    keys("2.");
    dropOnTray({discFile("right.png", 4)}, 0, 2);
    goTo(500, 1);
    EXPECT_EQ(workspace().current()->name, "right");
    EXPECT_EQ(trayCell(0, 2), "");
    keys("4.");
    EXPECT_EQ(sheet().assessments().back().amends, 2);
    EXPECT_TRUE(sheet().assessments().back().isBlind);
}

TEST_F(PillingWorkflow, KeepsAPersonsPillsThroughANewRun) {
    dropPicture("disc.png", discOfGrade(3).picture);
    showTab(1);
    EXPECT_TRUE(label("suggestionDetail").contains("has no scale"));
    workspace().editSpecimens({}, {workspace().current()->id}, [](Specimen& specimen) { specimen.scale = discScale; });
    clickButton("analyse");
    settle();
    clickButton("revealSuggestion");
    const pilling::PillField found = pilling::correctedField(project(), *workspace().current()).value();
    trigger("correctPills");
    for (const pilling::Pill& pill : {found.pills[0], found.pills[1]}) {
        dragOnCanvas(toQt(pill.bounds()).center(), toQt(pill.bounds()).center());
    }
    dragOnCanvas({516, 456}, {534, 456});
    clickButton("analyse");
    settle();
    const pilling::PillField corrected = pilling::correctedField(project(), *workspace().current()).value();
    EXPECT_EQ(cell(find<QTableView>("pillFigures"), 0, 1), QString::number(found.pills.size() - 1));
    EXPECT_NEAR(corrected.pills.back().diameterMm(), 6, 1);
    EXPECT_THAT(label("suggestionDetail").toStdString(), HasSubstr("With your corrections"));
}

TEST_F(PillingWorkflow, ShowsTheUntestedPieceAndAReferenceAtOneScale) {
    startSession(1);
    dropOnTray({scratch().write("fine.png", synthetic::pilledDisc(Scale{9}, blueDye, {0}).picture)}, 0, 1);
    dropOnTray({discFile("one.png", 3)}, 0, 2);
    find<pilling::ComparisonStrip>().keepAsReference("Woven", 3);
    settle();
    auto& specimen = shownCanvas();
    auto& untested = *find<QWidget>("untested").findChild<Canvas*>();
    auto& reference = *find<QWidget>("reference").findChild<Canvas*>();
    for (Canvas* zoomed : {&specimen, &untested}) {
        zoomed->zoomBy(2);
        const double unitsPerMm = specimen.viewport().zoom * discScale.pixelsPerMm;
        EXPECT_NEAR(untested.viewport().zoom * 9 / unitsPerMm, 1, 0.02);
        EXPECT_NEAR(reference.viewport().zoom * pilling::references::scale.pixelsPerMm / unitsPerMm, 1, 0.02);
    }
}

TEST_F(PillingWorkflow, TrainsOnlyOnBlindGradesAndNamesTheGraderInEachSuggestion) {
    startSession(1);
    fillWithFourDiscs();
    showTab(1);
    clickButton("revealSuggestion");
    showTab(0);
    keys("3.3.1.1.");
    trigger("graders");
    EXPECT_THAT(label("trainingSource").toStdString(),
                testing::AllOf(HasSubstr("3 photographs"), HasSubstr("1 left out")));
    type("graderName", "Ours");
    clickButton("train");
    settle();
    EXPECT_EQ(cell(find<QTableView>("validations"), 0, 0), "Whole specimens held out");
    clickButton("useGrader");
    showTab(1);
    clickButton("analyse");
    settle();
    EXPECT_THAT(label("suggestionDetail").toStdString(),
                testing::AllOf(HasSubstr("“Ours ("), HasSubstr("this very photograph")));
    showTab(2);
    EXPECT_EQ(cell(find<QTableView>("agreement"), 0, 1), "2"); // Neither the one seen first nor the one trained on.
}

TEST_F(PillingWorkflow, StartsLaterSessionsFromAnEditedPreset) {
    grades::TestPlan plan = grades::builtInPlans().front();
    plan.stages = {100};
    plan.discMm.reset();
    plan.gradesMatting = false;
    pilling::plans::save(plan);
    trigger("newSession");
    find<pilling::SessionDialog>().accept();
    settle();
    EXPECT_EQ(static_cast<const grades::TestPlan&>(sheet().session()), plan);
    keys("5.5.5.4.");
    EXPECT_EQ(sheet().assessments().back().attribute, grades::Attribute::Fuzzing);
}

} // namespace pickglass::test
