#include "app/pages/knitting/chart_editor.h"
#include "app/pages/knitting/chart_import.h"
#include "app/pages/knitting/export_dialog.h"
#include "app/pages/knitting/model_library.h"
#include "app/pages/knitting/patch_reading.h"
#include "app/pages/knitting/training_task.h"
#include "app/reports/results_export.h"
#include "app/workspace/settings_form.h"
#include "app/workspace/specimen_view.h"
#include "engine/io/files.h"
#include "engine/knitting/fabric/renderer.h"
#include "engine/knitting/machine/knitout_check.h"
#include "engine/project/change_text.h"
#include "engine/report/pages.h"
#include "tests/support/charts.h"
#include "tests/support/window_fixture.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTableView>

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

class KnittingWorkflow : public WindowTest {
protected:
    KnittingWorkflow() {
        Project::create(scratch().path("project"));
        open();
    }

    void open() {
        window().openPaths({scratch().path("project")});
        showPage("knitting");
        settle();
    }

    /// A rib of three knit and two purl wales.
    static Chart rib() { return tiled(Chart({20, 20}), {0, 0, 20, 20}, chartOf(LabelSet::Front, {"FK FK FK BK BK"})); }

    ChartSession& session() { return find<ChartSession>(); }
    StitchGrid& grid() { return find<StitchGrid>(); }
    QStringList instructions() { return namesOf(session().chart(), LabelSet::Instructions); }
    void clickCell(cv::Point cell) { QTest::mouseClick(&grid(), Qt::LeftButton, {}, grid().positionOf(cell)); }

    void importAlone(const QString& name, const QByteArray& table) {
        find<ChartImporter>().import(scratch().write(name, table), ChartImporter::Place::NewSpecimen);
        settle();
    }

    QString exportAs(ExportDialog::Format format, const QString& name) {
        trigger("exportChart");
        find<QComboBox>("format").setCurrentIndex(static_cast<int>(format));
        find<ExportDialog>().exportTo(scratch().path(name));
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        EXPECT_EQ(takeProblem(), "");
        return scratch().path(name);
    }

    /// A changed patch is read again after a pause.
    void awaitReading() {
        settle();
        ASSERT_TRUE(eventually([this] { return !session().machineChart().isEmpty(); }));
        settle();
    }
};

TEST_F(KnittingWorkflow, GoesFromAPhotographThroughAnEditToKnitout) {
    find<SettingsForm>().setOptions({{"yarns", "single"}});
    dropPicture("<b>rib.png", renderFabric(rib(), 8));
    ASSERT_EQ(session().chart().size(), cv::Size(20, 20));
    EXPECT_GT(cv::countNonZero(labelsOf(session().chart(), LabelSet::Front) == labelsOf(rib(), LabelSet::Front)), 340);
    EXPECT_TRUE(io::readFile(exportAs(ExportDialog::Format::Knitout, "raw.k"), 1).contains("NOT CONFIRMED"));

    clickButton("editButton");
    settle();
    EXPECT_TRUE(find<QPushButton>("confirmButton").isEnabled());
    const cv::Mat previewBefore = find<GridCompanion>("fabric").picture().fullSize();
    drag(grid(), grid().positionOf({4, 8}), grid().positionOf({9, 12}));
    press(Qt::Key_K);
    clickCell({6, 10});
    press(Qt::Key_X);
    EXPECT_THAT(cell(find<QTableView>("faults"), 0, 2).toStdString(), HasSubstr("Half a cable"));
    EXPECT_FALSE(find<QPushButton>("confirmButton").isEnabled());
    press(Qt::Key_C);
    press(Qt::Key_Left);
    press(Qt::Key_O);
    settle();
    EXPECT_EQ(namesOf(cropped(session().chart(), {5, 10, 4, 1}), LabelSet::Instructions), QStringList{"K XR- XL+ K"});
    EXPECT_FALSE(areEqual(find<GridCompanion>("fabric").picture().fullSize(), previewBefore));

    clickButton("confirmButton");
    const Chart confirmed = session().chart();
    press(Qt::Key_F5);
    settle();
    restart();
    open();
    EXPECT_EQ(session().chart(), confirmed);
    EXPECT_EQ(page()->status(*workspace().current()).text, "Confirmed");
    const QByteArray knitout = io::readFile(exportAs(ExportDialog::Format::Knitout, "rib.k"), 1);
    EXPECT_TRUE(knitout.contains("; Confirmed by Ada."));
    EXPECT_NO_THROW(checkKnitout(knitout, confirmed, layoutOf(confirmed, {})));
    EXPECT_EQ(namesOf(importChart(exportAs(ExportDialog::Format::Png, "rib.png")).chart, LabelSet::Front),
              namesOf(confirmed, LabelSet::Front));

    press(Qt::Key_V);
    settle();
    const int agreeing =
        cv::countNonZero(labelsOf(confirmed, LabelSet::Front) == labelsOf(session().machineChart(), LabelSet::Front));
    EXPECT_LT(agreeing, 400);
    EXPECT_NEAR(cell(find<QTableView>("chartFigures"), 1, 1).toDouble(), agreeing / 400.0, 0.001);
    auto& stitches = find<QTableView>("stitchScores");
    EXPECT_EQ(cell(stitches, stitches.model()->rowCount() - 1, 0), "X(L): Cable, travelling left");
    EXPECT_EQ(cell(stitches, stitches.model()->rowCount() - 1, 5), "0.000");

    press(Qt::Key_E);
    press(Qt::Key_T);
    EXPECT_FALSE(session().confirmation());
    trigger("undo");
    EXPECT_TRUE(session().confirmation());
}

TEST_F(KnittingWorkflow, EachToolIsOneStepOfUndo) {
    importAlone("plain.csv", "K,K,K,K,K\nK,K,K,K,K\nK,K,K,K,K\nK,K,K,K,K");
    const Chart plain = session().chart();
    const int stepsBefore = workspace().undoStack().index();
    press(Qt::Key_B);
    clickRow(find<QListWidget>("palette"), 1);
    drag(grid(), grid().positionOf({2, 0}), grid().positionOf({2, 3}));
    press(Qt::Key_F);
    clickRow(find<QListWidget>("palette"), 2);
    clickCell({4, 1});
    press(Qt::Key_S);
    clickCell({0, 3});
    press(Qt::Key_R);
    EXPECT_EQ(instructions(), (QStringList{"K K P T T", "K K P T T", "K K P T T", "FR1 K P T T"}));

    drag(grid(), grid().positionOf({0, 3}), grid().positionOf({2, 3}));
    press(Qt::Key_C, Qt::ControlModifier);
    press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
    clickCell({2, 1});
    press(Qt::Key_V, Qt::ControlModifier);
    clickCell({4, 0});
    press(Qt::Key_Delete);
    EXPECT_EQ(instructions(), (QStringList{"K K P T K", "K K FR1 K P", "K K P T T", "P K FL1 T T"}));
    EXPECT_EQ(project().specimens().all().size(), 1U);

    drag(grid(), grid().positionOf({1, 1}), grid().positionOf({2, 2}));
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(instructions(), (QStringList{"P K P K P", "FR1 K FR1 K FR1", "P K P K P", "FR1 K FR1 K FR1"}));
    press(Qt::Key_G);
    EXPECT_EQ(grid().cursorCell(), cv::Point(0, 1));
    EXPECT_EQ(describeChange(project(), project().history().changes({}, 1).front()).after,
              "Revision 8: Repeat the Cells over the Chart");
    EXPECT_EQ(workspace().undoStack().index(), stepsBefore + 7);
    workspace().undoStack().setIndex(stepsBefore);
    EXPECT_EQ(session().chart(), plain);
}

TEST_F(KnittingWorkflow, AKeyVisitsTheDoubtfulCellsInKnittingOrder) {
    importAlone("plain.csv", "K,K,K\nK,K,K\nK,K,K");
    Chart chart = session().chart();
    chart[{0, 0}].isRepaired = true;
    chart[{2, 1}].confidence = 69;
    chart[{2, 1}].isGuessed = true;
    chart[{1, 2}].confidence = 70;
    session().edit({}, chart);
    press(Qt::Key_N);
    EXPECT_EQ(grid().cursorCell(), cv::Point(2, 1));
    press(Qt::Key_Return);
    EXPECT_THAT(label("cell").toStdString(), testing::AllOf(HasSubstr("Course 3, wale 1"), HasSubstr("Repaired")));
    EXPECT_EQ(std::ranges::count_if(session().chart().stitches(), knitting::isDoubtful), 1);
    press(Qt::Key_G);
    EXPECT_EQ(grid().cursorCell(), cv::Point(2, 1));
    press(Qt::Key_Return);
    EXPECT_TRUE(std::ranges::none_of(session().chart().stitches(), &Stitch::isGuessed));
}

TEST_F(KnittingWorkflow, ASheetHoldsSeveralPatches) {
    cv::Mat3b sheet(400, 740, cv::Vec3b::all(40));
    renderFabric(rib(), 16).copyTo(sheet(cv::Rect(30, 40, 320, 320)));
    renderFabric(Chart({20, 20}), 16).copyTo(sheet(cv::Rect(390, 40, 320, 320)));
    dropPicture("sheet.png", sheet);
    Canvas& canvas = find<SpecimenView>().canvas();
    const auto at = [&](QPointF inPicture) { return canvas.viewport().toWidget().map(inPicture).toPoint(); };
    press(Qt::Key_C);
    for (const QPointF corner : {QPointF(350, 360), QPointF(30, 40), QPointF(350, 40), QPointF(30, 360)}) {
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, at(corner));
    }
    settle();
    EXPECT_LT(cv::norm(session().patch()->corners[1] - cv::Point2f(350, 40)), 2);
    drag(canvas, at({390, 40}), at({710, 360}));
    awaitReading();
    ASSERT_EQ(patchesOf(project(), workspace().current()->id).size(), 2U);
    EXPECT_EQ(session().patch()->name, "Patch 2");
    EXPECT_EQ(session().patch()->grid(), cv::Size(20, 20));

    session().confirm();
    workspace().editSpecimens({}, workspace().selection(), [](Specimen& specimen) {
        specimen.region = {0, 0, 99, 99};
    });
    EXPECT_FALSE(session().machineChart().isEmpty());
    const Chart own = session().chart();
    find<QSpinBox>("wales").setValue(19);
    awaitReading();
    EXPECT_EQ(session().machineChart().size(), cv::Size(19, 20));
    EXPECT_EQ(session().chart(), own);
    EXPECT_FALSE(session().confirmation());
    EXPECT_THAT(label("chartState").toStdString(), HasSubstr("the patch is now 19 × 20"));
    const size_t runs = project().runs().all(workspace().current()->id, knitting::analysisKey).size();
    trigger("undo");
    EXPECT_TRUE(session().confirmation());
    awaitReading();
    EXPECT_EQ(project().runs().all(workspace().current()->id, knitting::analysisKey).size(), runs);

    drag(canvas, at({390, 40}), at({690, 340}));
    EXPECT_THAT(takeProblem().toStdString(), HasSubstr("clockwise"));
}

TEST_F(KnittingWorkflow, AMissingOrDyingHelperIsToldAndLosesNothing) {
    dropPicture("rib.png", renderFabric(rib(), 8));
    press(Qt::Key_E);
    press(Qt::Key_T);
    ASSERT_TRUE(session().hasOwnChart());
    const Chart own = session().chart();
    const Chart machine = session().machineChart();
    // The console program, given no command, ends at once.
    for (const QString& helper : {scratch().path("gone"), QCoreApplication::applicationDirPath() + "/pickglass-cli"}) {
        find<ModelLibrary>().useHelper(helper);
        press(Qt::Key_F5);
        settle();
        EXPECT_THAT(label("readingProblem").toStdString(), HasSubstr("helper"));
        EXPECT_EQ(session().chart(), own);
        EXPECT_EQ(session().machineChart(), machine);
    }
    EXPECT_EQ(importChart(exportAs(ExportDialog::Format::CsvGerman, "a.csv")).chart.size(), own.size());
    find<ModelLibrary>().useHelper(helperProgram());
    press(Qt::Key_F5);
    settle();
    EXPECT_EQ(label("readingProblem"), "");
}

TEST_F(KnittingWorkflow, CompletesASuppliedFrontChart) {
    importAlone("bare.csv", "0,0,0,0\n0,0,8,0\n0,0,0,0");
    find<QInputDialog>().accept();
    settle();
    Chart chart = session().chart();
    ASSERT_EQ(chart.size(), cv::Size(4, 3));
    std::ranges::for_each(chart.stitches(), [](Stitch& stitch) { stitch.complete = CompleteLabel::BK; });
    session().edit({}, chart);
    trigger("completeChart");
    settle();
    EXPECT_EQ(namesOf(session().chart(), LabelSet::Complete),
              (QStringList{"FK FK T(F) FK", "FK V,FK E,V(L) FK", "FK FK FK FK"}));
    trigger("undo");
    EXPECT_EQ(session().chart(), chart);
}

TEST_F(KnittingWorkflow, PrintsReportsAndTabulatesAChart) {
    importAlone("<b>&lace.csv", "FK,FK,FK,FK\nFK,X(R),X(L),FK\nFK,BK,FK,FK");
    EXPECT_THAT(pdfText(exportAs(ExportDialog::Format::Pdf, "a.pdf")).toStdString(),
                testing::AllOf(HasSubstr("<b>&lace, Patch 1"), HasSubstr("NOT CONFIRMED"),
                               HasSubstr("crossing is guessed: 2"), HasSubstr("BK: Purl"),
                               testing::Not(HasSubstr("Miss"))));
    const QString svg = exportAs(ExportDialog::Format::Svg, "a.svg");
    EXPECT_TRUE(QSvgRenderer(svg).isValid());
    EXPECT_TRUE(io::readFile(svg, 1).contains("&lt;b&gt;&amp;lace"));

    EXPECT_EQ(page()->reportOn(workspace().selection()).obstacles.size(), 1);
    session().confirm();
    workspace().editSpecimens({}, workspace().selection(),
                              [](Specimen& specimen) { specimen.scale = Scale{specimen.width / 8.0}; });
    const ReportSubject subject = page()->reportOn(workspace().selection());
    EXPECT_TRUE(subject.obstacles.isEmpty());
    const QByteArray report = report::Pages({.item = subject.facts, .results = subject.results({})}).toPdf();
    EXPECT_THAT(
        pdfText(scratch().write("report.pdf", report)).toStdString(),
        testing::AllOf(HasSubstr("50.0 wales, 50.0 courses"), HasSubstr("Confirmed by Ada"), HasSubstr("synthetic")));
    exportResults(workspace(), page()->resultsTable(), io::CsvDialect::English, scratch().path("results.csv"));
    settle();
    EXPECT_THAT(io::readFile(scratch().path("results.csv"), 1).toStdString(),
                HasSubstr(",4,3,50.0,50.0,1,0,2,0,9,1,0,"));
}

TEST_F(KnittingWorkflow, TrainsStopsResumesAndUsesTheModel) {
    for (int design = 0; design < 3; ++design) {
        importAlone(QString("design%1.csv").arg(design),
                    encodeChartCsv(crowdedChart({20, 20}, design + 1), LabelSet::Instructions));
        session().confirm();
    }
    trigger("train");
    find<QDoubleSpinBox>("steps").setValue(10);
    find<QDoubleSpinBox>("batch").setValue(2);
    find<QDoubleSpinBox>("generated").setValue(0);
    find<QDoubleSpinBox>("held-out").setValue(30);
    QObject::connect(
        &workspace(), &Workspace::jobStarted, &window(),
        [](Job* job) {
            while (job->fractionDone() < 0.05 && job->state() == Job::State::Running) {
                QTest::qWait(1);
            }
            job->cancel();
        },
        Qt::SingleShotConnection);
    clickButton("startTraining");
    settle();
    restart();
    open();
    trigger("train");
    EXPECT_THAT(find<QPushButton>("resumeTraining").text().toStdString(), HasSubstr("of 10"));
    clickButton("resumeTraining");
    settle();
    EXPECT_THAT(label("trainingState").toStdString(), HasSubstr("Swatches learnt: 2. Held out for the figures: 1."));
    EXPECT_EQ(cell(find<QTableView>("trainingFigures"), 0, 1), "400");
    EXPECT_FALSE(unfinishedTraining());
    clickButton("useModel");
    page()->analyse(workspace().selection());
    settle();
    EXPECT_THAT(describeReading(runOf(project(), *session().patch())->options).join(' ').toStdString(),
                HasSubstr("Trained 2"));
}

} // namespace pickglass::test
