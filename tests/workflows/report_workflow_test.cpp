#include "app/reports/laboratory_dialog.h"
#include "app/reports/report_dialog.h"
#include "app/reports/results_export.h"
#include "app/shell/history_dialog.h"
#include "engine/defects/record.h"
#include "engine/io/files.h"
#include "engine/project/review.h"
#include "tests/support/child_process.h"
#include "tests/support/window_fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>

namespace pickglass::test {

using testing::HasSubstr;

class ReportWorkflow : public WindowTest {
protected:
    ReportWorkflow() { saveLaboratory({"Test Lab", "1 Loom Lane"}); }

    Review review() { return reviewOf(project(), *workspace().current(), defects::analysisKey); }

    void assignAll(const Sample& sample, Scale scale) {
        const Id<Sample> id = project().samples().save({sample}).front().id;
        trigger("selectAll");
        workspace().editSpecimens({}, workspace().selection(), [&](Specimen& specimen) {
            specimen.sample = id;
            specimen.scale = scale;
        });
    }

    /// Runs in the process that is killed.
    void correctUndoAndRedo(const QString& folder) {
        Project::create(folder).reset();
        window().openPaths({folder});
        dropPicture("holed.png", gingham(synthetic::Flaw::Hole).picture);
        assignAll({.name = "S-1", .customer = "<b>Weave & Co</b>"}, Scale{10});
        press(Qt::Key_Return);
        press(Qt::Key_2);
        press(Qt::Key_R);
        settle();
        trigger("startFromResult");
        settle();
        dragOnCanvas({4, 4}, {44, 24});
        settle();
        const int corrected = cv::countNonZero(storedTruth(defects::analysisKey));
        press(Qt::Key_Z, Qt::ControlModifier);
        const int undone = cv::countNonZero(storedTruth(defects::analysisKey));
        press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        ChildProcess::report(QString("%1 %2").arg(undone).arg(corrected));
        QTest::qWait(120'000);
    }
};

TEST_F(ReportWorkflow, GoesFromImportThroughAKillToTheIssuedPdf) {
    if (const std::optional<QString> folder = ChildProcess::argument()) {
        correctUndoAndRedo(*folder);
        return;
    }
    ChildProcess child(scratch().path("project"));
    ASSERT_TRUE(child.waitForReport());
    const QStringList areas = child.kill().front().split(' ');
    const double found = areas[0].toDouble();
    const double corrected = areas[1].toDouble();
    EXPECT_NEAR(corrected - found, 40 * 20, 65);

    window().openPaths({scratch().path("project")});
    settle();
    EXPECT_EQ(cv::countNonZero(storedTruth(defects::analysisKey)), corrected);
    EXPECT_EQ(cell(find<QTableView>("defects"), 0, 1), "Hole");
    const QStringList size = cell(find<QTableView>("defects"), 0, 2).split(" × ");

    press(Qt::Key_V);
    settle();
    auto& figures = find<QTableView>("figures");
    EXPECT_EQ(cell(figures, 0, 1), QString::number(2 * found / (found + corrected), 'f', 3));
    EXPECT_EQ(std::tuple(cell(figures, 1, 1), cell(figures, 2, 1), cell(figures, 3, 1)), std::tuple("2", "1", "0"));

    press(Qt::Key_I);
    press(Qt::Key_A);
    dragOnCanvas({4, 4}, {44, 24});
    press(Qt::Key_Return);
    trigger("report");
    settle();
    type("authoriser", "The Manager");
    EXPECT_FALSE(find<QPushButton>("issue").isEnabled());
    EXPECT_THAT(savedText(),
                testing::AllOf(HasSubstr("DRAFT"), HasSubstr("Provisional"), testing::Not(HasSubstr("Manager"))));

    press(Qt::Key_Return);
    trigger("report");
    const std::string text = issuedText();
    const IssuedReport first = project().reports().all().at(0);
    EXPECT_THAT(text, testing::Not(HasSubstr("DRAFT")));
    for (const QString& expected :
         QStringList{first.name, "Test Lab", "Customer <b>Weave & Co</b>", "2 defects in 1 of 1 specimen",
                     "Sensitivity: 50", "1 Hole " + size[0] + " mm " + size[1] + " mm", "Added by hand (Ada)",
                     "Authorised by The Manager", "Software Pickglass 0.", "Page 1 of"}) {
        EXPECT_THAT(text, HasSubstr(expected.toStdString()));
    }

    trigger("report");
    find<QComboBox>("replaces").setCurrentIndex(1);
    type("reason", "Wrong lot");
    EXPECT_THAT(issuedText(), HasSubstr("This report replaces No. " + first.name.toStdString() + " Wrong lot"));
    EXPECT_NE(project().reports().all().at(1).name, first.name);
    EXPECT_TRUE(project().folder().load(first.file).startsWith("%PDF"));

    trigger("history");
    QStringList history;
    for (int row = 0; row < find<HistoryDialog>().findChild<QTableView*>()->model()->rowCount(); ++row) {
        auto& table = *find<HistoryDialog>().findChild<QTableView*>();
        history << QStringList{cell(table, row, 1), cell(table, row, 3), cell(table, row, 4), cell(table, row, 5)}.join(
            '|');
    }
    EXPECT_THAT(history,
                testing::IsSupersetOf(QStringList{"Ada|Class||Hole", "Ada|Marked pixels|" + areas[1] + '|' + areas[0],
                                                  "Ada|Confirmed by||Ada", "Ada|Issued in report||" + first.name}));
}

TEST_F(ReportWorkflow, ReviewsATrayByKeyboardAlone) {
    scratch().write("tray/1.png", gingham(synthetic::Flaw::Hole).picture);
    scratch().write("tray/=2.png", gingham(synthetic::Flaw::None).picture);
    drop({scratch().path("tray/1.png"), scratch().path("tray/=2.png")});
    settle();
    press(Qt::Key_Return);
    press(Qt::Key_X);
    EXPECT_EQ(label("verdict"), "No defects found, 1 rejected");
    press(Qt::Key_F5);
    settle();
    EXPECT_EQ(label("verdict"), "No defects found, 1 rejected");

    press(Qt::Key_F, Qt::ControlModifier);
    press(Qt::Key_Return);
    EXPECT_FALSE(review().confirmation);
    press(Qt::Key_Return);
    settle();
    ASSERT_EQ(workspace().current()->name, "=2");
    for (const Qt::Key key : {Qt::Key_A, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return, Qt::Key_3, Qt::Key_Return}) {
        press(key);
    }
    ASSERT_TRUE(review().confirmation);
    EXPECT_GT(review().items.at(0).verdict->bounds.x, 155);

    exportResults(workspace(), page()->resultsTable(), io::CsvDialect::German, scratch().path("all.csv"));
    settle();
    const QStringList lines = QString::fromUtf8(io::readFile(scratch().path("all.csv"), 1)).trimmed().split("\r\n");
    ASSERT_EQ(lines.size(), 3);
    EXPECT_THAT(lines[1].toStdString(), HasSubstr(";0;1;Rejected;Ada;"));
    EXPECT_THAT(lines[2].toStdString(),
                testing::AllOf(testing::StartsWith("'=2;"), HasSubstr(";1;1;Added by hand;Ada;Stain;"),
                               testing::EndsWith(",0")));

    for (int step = 0; step < 4; ++step) {
        press(Qt::Key_Z, Qt::ControlModifier);
    }
    EXPECT_EQ(workspace().current()->name, "1");
    EXPECT_FALSE(review().confirmation);
}

TEST_F(ReportWorkflow, ConfirmsNothingByEnterInADropDownList) {
    dropPicture("sound.png", gingham(synthetic::Flaw::None).picture);
    find<QComboBox>("method").showPopup();
    QTest::keyClick(find<QComboBox>("method").view(), Qt::Key_Return);
    EXPECT_FALSE(review().confirmation);
}

TEST_F(ReportWorkflow, KeepsCustomersApart) {
    dropPicture("a.png", gingham(synthetic::Flaw::Hole).picture);
    assignAll({.name = "S-1", .customer = "One"}, Scale{10});
    dropPicture("b.png", gingham(synthetic::Flaw::None).picture);
    const Id<Sample> other = project().samples().save({{.name = "S-2", .customer = "Other"}}).front().id;
    workspace().editSpecimens({}, workspace().selection(), [&](Specimen& specimen) { specimen.sample = other; });
    trigger("selectAll");
    trigger("report");
    EXPECT_THAT(takeProblem().toStdString(), HasSubstr("one customer"));
}

TEST_F(ReportWorkflow, GradesARollWithAnUnreadFrame) {
    scratch().write("roll/1.png", gingham(synthetic::Flaw::None).picture);
    scratch().write("roll/2.png", QByteArray("cut short"));
    scratch().write("roll/3.png", gingham(synthetic::Flaw::Hole).picture);
    drop({scratch().path("roll")});
    settle();
    assignAll({.name = "S-1", .customer = "One", .mostPoints = 200}, Scale{0.256}); // Frames of 1250 by 1000 mm.
    trigger("rollSheets");
    clickButton("newRoll");
    enter("metres", "3");
    enter("metres", "1,200");
    enter("usableWidth", "1,250");
    clickButton("addFrames");
    EXPECT_EQ(cell(find<QTableView>("frames"), 1, 1), "2.png");
    EXPECT_EQ(cell(find<QTableView>("frames"), 2, 2), "2.00");
    EXPECT_EQ(label("rollVerdict"), "Incomplete: 0.0 points per 100 m²");
    delete QApplication::activeModalWidget();

    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_2, Qt::Key_Return}) {
        press(key);
        settle();
    }
    trigger("rollSheets");
    QApplication::activeModalWidget()->findChild<QTabWidget*>()->setCurrentIndex(1);
    type("faultMetre", "0,4");
    enter("faultSize", "80");
    // A hole of over 25 mm and a fault of 80 mm, on 2 m by 1.25 m. Over the whole roll that would be 160.
    EXPECT_EQ(label("rollVerdict"), "Incomplete: 240.0 points per 100 m²");
    type("faultMetre", "1");
    enter("faultRunsTo", "2");
    clickButton("rollReport");
    EXPECT_THAT(issuedText(),
                testing::AllOf(HasSubstr("Fail: 400.0 points per 100 m²"), HasSubstr("10 points on 2.00 of 3.00 m"),
                               HasSubstr("2.png 1.00 to 2.00 Not inspected"), HasSubstr("limit is 200")));
}

} // namespace pickglass::test
