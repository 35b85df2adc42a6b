#include "app/pages/defects/evidence_panel.h"
#include "app/shell/specimen_model.h"
#include "app/workspace/calibration_dialog.h"
#include "engine/defects/record.h"
#include "engine/io/files.h"
#include "tests/support/window_fixture.h"
#include "widgets/plots/dendrogram_plot.h"
#include "widgets/plots/matrix_plot.h"

#include <opencv2/imgproc.hpp>

#include <QAbstractSpinBox>
#include <QListView>
#include <QTableView>

namespace pickglass::test {

using synthetic::Flaw;
using testing::HasSubstr;

class InspectionWorkflow : public WindowTest {
protected:
    QString status(int row) { return cell(find<QListView>("specimens"), row, 0, SpecimenModel::StatusRole); }

    /// The widget that a plot's mouse events go to.
    template <class Kind>
    QWidget& surfaceOf() {
        return *find<Kind>().template findChild<QWidget*>();
    }
};

TEST_F(InspectionWorkflow, GoesFromADropToAResultThatIsThereOnReopening) {
    const synthetic::Cloth holed = gingham(Flaw::Hole);
    scratch().write("tray/1 holed.png", holed.picture);
    scratch().write("tray/2 broken.jpg", QByteArray("words"));
    scratch().write("tray/3 sound.png", gingham(Flaw::None).picture);
    drop({scratch().path("tray")});
    settle();

    EXPECT_EQ(status(0), "1 defect");
    EXPECT_EQ(status(1), "No defects");
    EXPECT_EQ(label("verdict"), "1 defect found");
    EXPECT_THAT(jobMessages(), HasSubstr("2 broken.jpg: This is not"));

    const cv::Rect hole = cv::boundingRect(holed.truth);
    const double fitted = find<Canvas>().viewport().zoom;
    clickRow(find<QTableView>("defects"), 0);
    EXPECT_GT(find<Canvas>().viewport().zoom, fitted);
    EXPECT_LT(QLineF(find<Canvas>().viewport().centre, toQt(hole).center()).length(), 4);
    const QString size = cell(find<QTableView>("defects"), 0, 2);

    press(Qt::Key_PageDown);
    settle();
    EXPECT_EQ(label("verdict"), "No defects found");
    EXPECT_GT(find<Canvas>().viewport().zoom, fitted);

    QDir(scratch().path("tray")).removeRecursively();
    restart();
    clickRow(find<QListView>("recentProjects"), 0);
    EXPECT_EQ(label("verdict"), "No defects found"); // Work goes on where it stopped.
    press(Qt::Key_PageUp);
    settle();
    EXPECT_EQ(label("verdict"), "1 defect found");
    EXPECT_EQ(cell(find<QTableView>("defects"), 0, 2), size);
    EXPECT_TRUE(areEqual(workspace().picture(), holed.picture));
}

TEST_F(InspectionWorkflow, GivesMillimetresOnceALineIsDrawn) {
    dropPicture("holed.png", gingham(Flaw::Hole).picture);
    const auto heading = [&] { return find<QTableView>("defects").model()->headerData(2, Qt::Horizontal).toString(); };
    EXPECT_EQ(heading(), "Size, px");
    press(Qt::Key_L);
    dragOnCanvas({40, 100}, {240, 100});
    QTest::keyClicks(find<CalibrationDialog>().findChild<QAbstractSpinBox*>(), "25");
    QTest::keyClick(&find<CalibrationDialog>(), Qt::Key_Return);
    settle();
    EXPECT_NEAR(workspace().current()->scale.value_or(Scale()).pixelsPerMm, 8, 0.05);
    EXPECT_EQ(heading(), "Size, mm");
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(heading(), "Size, px");
}

TEST_F(InspectionWorkflow, MarksTheResultOutOfDateWhenTheRegionChanges) {
    const synthetic::Cloth holed = gingham(Flaw::Hole);
    dropPicture("holed.png", holed.picture);
    const cv::Rect hole = cv::boundingRect(holed.truth);
    press(Qt::Key_M);
    dragOnCanvas({hole.x > 160 ? 2.0 : 318.0, 2}, {hole.x > 160 ? hole.x - 10.0 : hole.br().x + 10.0, 254});
    EXPECT_EQ(status(0), "Out of date");
    press(Qt::Key_F5);
    settle();
    EXPECT_EQ(status(0), "No defects");
    EXPECT_EQ(project().runs().all(workspace().current()->id, defects::analysisKey).size(), 2U);
}

TEST_F(InspectionWorkflow, LinksThePlotsToTheClothWhicheverMethodRan) {
    dropPicture("holed.png", gingham(Flaw::Hole).picture);
    const auto& panel = find<defects::EvidencePanel>();
    ASSERT_NE(panel.findings(), nullptr);
    const defects::BlockEvidence& evidence = panel.findings()->evidence;
    const defects::Section& section = evidence.crops[0][0];

    const int branch = section.tree.mergeOf(section.tree.root()).first;
    QTest::mouseClick(&surfaceOf<DendrogramPlot>(), Qt::LeftButton, {}, find<DendrogramPlot>().positionOf(branch));
    EXPECT_EQ(panel.blockLayer().blocks.size(), static_cast<size_t>(section.tree.size(branch)));

    window().resize(1900, 1000); // So that each cell has a pixel of its own.
    find<MatrixPlot>().setFixedHeight(300);
    QTest::qWait(20);
    QTest::mouseClick(&surfaceOf<MatrixPlot>(), Qt::LeftButton, {}, find<MatrixPlot>().positionOf(5, 40));
    EXPECT_THAT(panel.blockLayer().blocks, testing::ElementsAre(cv::Rect(section.corners[5], evidence.block),
                                                                cv::Rect(section.corners[40], evidence.block)));
}

TEST_F(InspectionWorkflow, LetsTheCutBeDraggedAndTakenBack) {
    dropPicture("sound.png", gingham(Flaw::None).picture);
    const QPoint cut = find<DendrogramPlot>().cutPosition();
    drag(surfaceOf<DendrogramPlot>(), cut, cut + QPoint(0, 50));
    settle();
    EXPECT_NE(label("verdict"), "No defects found");
    const pickglass::Run* run = project().runs().current(workspace().current()->id, defects::analysisKey);
    EXPECT_EQ(run->options["method"], "glcm-jsd");
    EXPECT_GT(run->options["cut"].toDouble(), 0);
    trigger("undo");
    settle();
    EXPECT_EQ(label("verdict"), "No defects found");
}

TEST_F(InspectionWorkflow, ExportsEachPlotAsPngAndPdf) {
    dropPicture("holed.png", gingham(Flaw::Hole).picture);
    ASSERT_EQ(find<defects::EvidencePanel>().findChildren<Plot*>().size(), 3);
    for (Plot* plot : find<defects::EvidencePanel>().findChildren<Plot*>()) {
        plot->exportTo(scratch().path("plot.png"));
        plot->exportTo(scratch().path("plot.pdf"));
        EXPECT_EQ(QImage(scratch().path("plot.png")).size(), QSize(1440, 1040));
        EXPECT_TRUE(io::readFile(scratch().path("plot.pdf"), 10).startsWith("%PDF"));
        EXPECT_THAT(errorOf([&] { plot->exportTo(scratch().path("gone/plot.pdf")); }), HasSubstr("cannot be written"));
    }
}

TEST_F(InspectionWorkflow, OffersADemoProjectLabelledAsSynthetic) {
    clickButton("openDemoButton");
    settle();
    auto& list = find<QListView>("specimens");
    const int count = list.model()->rowCount();
    ASSERT_GE(count, 7);
    for (int row = 0; row < 7; ++row) {
        EXPECT_EQ(cell(list, row, 0, SpecimenModel::SampleRole), "Synthetic");
        EXPECT_EQ(status(row), cell(list, row).contains("sound") ? "No defects" : "1 defect")
            << cell(list, row).toStdString();
    }
    EXPECT_LE(window().minimumSizeHint().width(), 1366);
    EXPECT_LE(window().minimumSizeHint().height(), 700);
    trigger("openDemo");
    settle();
    EXPECT_EQ(list.model()->rowCount(), count);
}

} // namespace pickglass::test
