#include "app/shell/camera_dialog.h"
#include "app/shell/history_dialog.h"
#include "app/shell/samples_dialog.h"
#include "app/shell/specimen_model.h"
#include "app/shell/toolbar_choosers.h"
#include "app/workspace/camera_library.h"
#include "tests/support/window_fixture.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QListView>
#include <QTableView>
#include <QThread>

namespace pickglass::test {

using synthetic::Flaw;
using testing::HasSubstr;

class ShellWorkflow : public WindowTest {
protected:
    QListView& list() { return find<QListView>("specimens"); }
};

TEST_F(ShellWorkflow, SearchesRemovesAndRestoresSpecimens) {
    dropPicture("blue.png", gingham(Flaw::None, 1).picture);
    const QAbstractItemModelTester tester(list().model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    dropPicture("navy.png", gingham(Flaw::None, 2).picture);
    dropPicture("navy again.png", gingham(Flaw::None, 2).picture);
    ASSERT_EQ(list().model()->rowCount(), 2);

    QTest::keyClicks(&find<QLineEdit>("search"), "BLU");
    ASSERT_EQ(list().model()->rowCount(), 1);
    EXPECT_EQ(workspace().current()->name, "blue");
    trigger("remove");
    EXPECT_EQ(workspace().current(), nullptr);
    find<QLineEdit>("search").clear();
    EXPECT_EQ(cell(list(), 0), "navy");
    trigger("undo");
    EXPECT_EQ(cell(list(), 0), "blue");
    EXPECT_EQ(cell(list(), 0, 0, SpecimenModel::StatusRole), "No defects");
}

TEST_F(ShellWorkflow, KeepsATypedSampleAndShowsWhoAssignedIt) {
    dropPicture("blue.png", gingham(Flaw::None).picture);
    find<OperatorChooser>().switchTo("Bo");
    trigger("samples");
    ASSERT_TRUE(QTest::qWaitForWindowActive(&find<SamplesDialog>()));
    clickButton("newSample");
    QTest::keyClicks(QApplication::focusWidget(), "<b>S-1");
    press(Qt::Key_Tab);
    QTest::keyClicks(QApplication::focusWidget(), "Acme");
    clickButton("assignSample");
    EXPECT_EQ(project().sampleOf(*workspace().current()).value_or(Sample()).customer, "Acme");
    EXPECT_EQ(cell(list(), 0, 0, SpecimenModel::SampleRole), "<b>S-1");

    trigger("history");
    auto& table = *find<HistoryDialog>().findChild<QTableView*>();
    EXPECT_EQ(std::tuple(cell(table, 0, 1), cell(table, 0, 3), cell(table, 0, 5)),
              std::tuple("Bo", "Sample", "<b>S-1"));
}

TEST_F(ShellWorkflow, ImportsADroppedTableAsOneUndoStep) {
    drop({scratch().write("samples.csv", QByteArray("Sample;Customer\nS-1;Acme\nS-2;Bolt\n"))});
    settle();
    EXPECT_EQ(project().samples().all().size(), 2U);
    trigger("undo");
    EXPECT_TRUE(project().samples().all().empty());
    trigger("redo");
    EXPECT_EQ(project().samples().all().at(1).customer, "Bolt");
}

TEST_F(ShellWorkflow, AppliesASavedCameraSetUpInAnyProjectAndWarnsOfAnotherSize) {
    CameraDialog dialog({"Stand", {320, 256}, Scale{8}, {}}, &window());
    dialog.useFlatField(scratch().write("card.png", cv::Mat1b(256, 320, 180)));
    ASSERT_TRUE(eventually([&] { return !dialog.setup().flatField.isEmpty(); }));
    cameras::save(dialog.setup());
    cameras::setActive("Stand");

    dropPicture("fits.png", gingham(Flaw::None).picture);
    EXPECT_EQ(workspace().current()->scale, Scale{8});
    EXPECT_NE(workspace().current()->flatField, "");
    dropPicture("cropped.png", gingham(Flaw::None).picture.rowRange(0, 200));
    EXPECT_EQ(workspace().current()->scale, std::nullopt);
    EXPECT_TRUE(std::ranges::any_of(window().findChildren<QLabel*>("jobStatus"),
                                    [](const QLabel* text) { return text->text().contains("is for 320 × 256"); }));
}

TEST_F(ShellWorkflow, CancelsAJobFromItsPanel) {
    drop({scratch().write("samples.csv", QByteArray("sample\nS-1\n"))});
    settle();
    ASSERT_TRUE(eventually([&] { return !window().findChild<QLabel*>("jobStatus"); }));
    workspace().startJob("Endless", {{"task", [](const Progress& progress) -> Commit {
                                          for (;; QThread::msleep(1)) {
                                              progress.throwIfCancelled();
                                          }
                                      }}});
    ASSERT_TRUE(eventually([&] { return !find<QAbstractButton>("cancelJob").visibleRegion().isEmpty(); }));
    clickButton("cancelJob");
    settle();
    EXPECT_EQ(label("jobStatus"), "Cancelled after 0 of 1");
}

TEST_F(ShellWorkflow, KeepsTheOpenProjectWhenAnotherCannotBeOpened) {
    dropPicture("blue.png", gingham(Flaw::None).picture);
    drop({scratch().write("junk/project.pickglass", QByteArray(5000, 'x'))});
    EXPECT_THAT(takeProblem().toStdString(), HasSubstr("damaged"));
    EXPECT_EQ(workspace().current()->name, "blue");
}

} // namespace pickglass::test
