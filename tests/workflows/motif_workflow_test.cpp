#include "app/pages/motifs/cube_source.h"
#include "app/pages/motifs/motifs_page.h"
#include "app/pages/motifs/segmenter.h"
#include "app/pages/motifs/spectra_panel.h"
#include "app/reports/report_dialog.h"
#include "app/workspace/settings_form.h"
#include "engine/io/files.h"
#include "engine/motifs/record.h"
#include "engine/synthetic/silk.h"
#include "tests/support/captures.h"
#include "tests/support/window_fixture.h"
#include "widgets/plots/scatter_plot.h"

#include <QColorSpace>
#include <QComboBox>
#include <QListWidget>
#include <QSlider>
#include <QTableView>

namespace pickglass::test {

class MotifWorkflow : public WindowTest {
protected:
    MotifWorkflow() {
        drop({writeIqCapture(scratch(), "tray/silk", silk.cube)});
        settle();
    }

    const motifs::Segmentation& result() { return find<motifs::Segmenter>().shown()->result; }

    /// Of the scene, in a new export.
    cv::Mat1b exportedAlpha(const QString& folder) {
        find<motifs::MotifsPage>().exportTo(scratch().path(folder));
        settle();
        const QImage scene = QImage(scratch().path(folder + "/7 motifs/7.png")).convertToFormat(QImage::Format_Alpha8);
        return cv::Mat(scene.height(), scene.width(), CV_8U, const_cast<uchar*>(scene.constBits()),
                       scene.bytesPerLine()) > 127;
    }

    synthetic::Silk silk = weaveSilk(synthetic::SilkRecipe{.figuring = synthetic::Figuring::Lookalike});
};

TEST_F(MotifWorkflow, GoesFromACaptureToTheExportedAlpha) {
    ASSERT_EQ(project().specimens().all().size(), 1U);
    EXPECT_EQ(label("motifCount"), "6 of 7 motifs kept");
    workspace().editSpecimens({}, workspace().selection(), [](Specimen& specimen) { specimen.scale = Scale{4}; });
    EXPECT_GT(overlap(exportedAlpha("first"), silk.truth), 0.93);
    const QImage partial(scratch().path("first/7 motifs/7.motifs/motif-07-partial.png"));
    EXPECT_EQ(partial.dotsPerMeterX(), 4000);
    EXPECT_EQ(partial.colorSpace(), QColorSpace(QColorSpace::SRgb));
    EXPECT_EQ(io::readFile(scratch().path("first/7 motifs/7.svg"), 1).count("<path"), 6);

    const cv::Rect dropped = result().motifs[0].bounds;
    const cv::Rect cutOff = result().motifs[6].bounds;
    clickRow(find<QListWidget>("gallery"), 0);
    QTest::mouseClick(&find<Canvas>(), Qt::LeftButton, {}, onCanvas({388, 290}));
    press(Qt::Key_Return);
    press(Qt::Key_F5);
    settle();
    const cv::Mat1b alpha = exportedAlpha("second");
    EXPECT_EQ(cv::countNonZero(alpha(dropped)), 0);
    EXPECT_GT(cv::countNonZero(alpha(cutOff)), 500);

    trigger("report");
    settle();
    find<ReportDialog>().saveTo(scratch().path("report.pdf"));
    settle();
    EXPECT_THAT(pdfText(scratch().path("report.pdf")).toStdString(),
                testing::AllOf(testing::HasSubstr("6 motifs kept"), testing::HasSubstr("Cut off by the frame"),
                               testing::HasSubstr("Confirmed by Ada")));
}

TEST_F(MotifWorkflow, UsesTheBandsOfAPointOnTheFront) {
    const Bands other =
        (result().front.front().bands == result().bands ? result().front.back() : result().front.front()).bands;
    const int point = other == result().front.front().bands ? 0 : static_cast<int>(result().front.size()) - 1;
    ASSERT_NE(other, result().bands);
    const Bands before = result().bands;
    ASSERT_TRUE(eventually([&] { // The evolution plays first.
        QTest::mouseClick(find<ScatterPlot>().findChild<QWidget*>(), Qt::LeftButton, {},
                          find<ScatterPlot>().positionOf(point));
        settle();
        return result().bands != before;
    }));
    EXPECT_EQ(find<motifs::Segmenter>().shown()->run.options["bands"], bandsText(result().bands));
    EXPECT_GE(find<QComboBox>("viewKind").findText("Edges"), 0);
}

TEST_F(MotifWorkflow, ShowsBandsAndExportsPinnedSpectra) {
    find<QSlider>("band").setValue(39);
    EXPECT_EQ(label("wavelength"), "1,000.0 nm, band 40");
    press(Qt::Key_S);
    dragOnCanvas({2, 2}, {30, 30});
    find<motifs::SpectraPanel>().exportTo(scratch().path("spectra.csv"), io::CsvDialect::English);
    settle();
    const QStringList last =
        QString::fromUtf8(io::readFile(scratch().path("spectra.csv"), 1)).trimmed().section('\n', -1).split(',');
    EXPECT_EQ(last.at(1), "1000.00");
    EXPECT_NEAR(last.at(2).toDouble(), cv::mean(silk.cube.planes[39](cv::Rect(2, 2, 28, 28)))[0], 0.003);
}

TEST_F(MotifWorkflow, RedoesTheCutAfterAStrokeAndMeasuresIt) {
    press(Qt::Key_G);
    settle();
    dragOnCanvas({5, 5}, {60, 5});
    ASSERT_TRUE(eventually([&] {
        return project().runs().current(workspace().current()->id, motifs::analysisKey)->options.contains("strokes");
    }));
    settle();
    EXPECT_GT(overlap(exportedAlpha("steered"), silk.truth), 0.93);
    press(Qt::Key_B);
    trigger("startFromResult");
    settle();
    press(Qt::Key_V);
    settle();
    EXPECT_EQ(cell(find<QTableView>("figures"), 0, 1), "1.000");
}

TEST_F(MotifWorkflow, TurnsACubeAndCorrectsItByAPanel) {
    trigger("turnCube");
    settle();
    EXPECT_EQ(workspace().picture().size(), cv::Size(300, 400));
    trigger("markPanel");
    dragOnCanvas({270, 5}, {295, 30});
    settle();
    EXPECT_EQ(page()->status(*workspace().current()).text, "Out of date");
    EXPECT_NEAR(find<motifs::CubeSource>().cube()->spectrum({240, 5, 25, 25})[20], 0.99, 0.06);
    trigger("undo");
    trigger("undo");
    settle();
    EXPECT_EQ(page()->status(*workspace().current()).text, "6 motifs");
    EXPECT_EQ(label("motifCount"), "6 of 7 motifs kept");
}

TEST_F(MotifWorkflow, FindsAMovedCubeAndNoticesAChangedOne) {
    const auto reopen = [&] {
        const QString folder = project().folder().path();
        restart();
        window().openPaths({folder});
        settle();
    };
    ASSERT_TRUE(QDir().rename(scratch().path("tray"), scratch().path("shelf")));
    reopen();
    EXPECT_EQ(label("motifCount"), "6 of 7 motifs kept");
    EXPECT_TRUE(label("cubeNotice").contains("no longer at"));
    find<motifs::CubeSource>().searchIn(scratch().path());
    settle();
    EXPECT_NE(find<motifs::CubeSource>().cube(), nullptr);

    QByteArray counts = io::readFile(scratch().path("shelf/silk/capture/7.raw"), 100);
    counts[500'000] = static_cast<char>(counts[500'000] ^ 1);
    scratch().write("shelf/silk/capture/7.raw", counts);
    reopen();
    EXPECT_TRUE(label("cubeNotice").contains("has changed"));
}

TEST_F(MotifWorkflow, AConfirmedMotifIsDroppedWhileARegionCutsItOff) {
    const auto cutWithin = [&](std::optional<cv::Rect> region) {
        workspace().editSpecimens({}, workspace().selection(), [&](Specimen& specimen) { specimen.region = region; });
        press(Qt::Key_F5);
        settle();
    };
    const cv::Rect first = result().motifs[0].bounds;
    press(Qt::Key_Return);
    cutWithin(cv::Rect(cv::Point(0, first.y + first.height / 4), cv::Point(400, 300)));
    ASSERT_TRUE(result().motifs[0].isPartial);
    EXPECT_EQ(cell(find<QListWidget>("gallery"), 0), "1 dropped\npartial");
    press(Qt::Key_Return);
    cutWithin({});
    EXPECT_EQ(label("motifCount"), "6 of 7 motifs kept");
}

TEST_F(MotifWorkflow, AChangeOfSettingsCanBeUndoneAndAStrokeKeepsTheRunsOwn) {
    const auto first = workspace().currentRun("motifs")->id;
    const auto isCutAgain = [&] { return workspace().currentRun("motifs")->id != first; };
    find<SettingsForm>().setOptions({{"method", "eomobs"}});
    ASSERT_TRUE(eventually(isCutAgain));
    settle();
    trigger("undo");
    settle();
    EXPECT_FALSE(isCutAgain());
    EXPECT_EQ(find<SettingsForm>().options()["method"], "auto");
    press(Qt::Key_G);
    settle();
    dragOnCanvas({5, 5}, {60, 5});
    ASSERT_TRUE(eventually(isCutAgain));
    EXPECT_EQ(workspace().currentRun("motifs")->options["method"], "auto");
}

TEST_F(MotifWorkflow, TakesTheMaskBesideACaptureAsItsTruthAndShowsATinyCube) {
    Cube tiny = silk.cube;
    std::ranges::for_each(tiny.planes, [](cv::Mat1f& plane) { plane = plane(cv::Rect(0, 0, 43, 31)).clone(); });
    tiny.states = cv::Mat1b(31, 43, uchar{0});
    writeIqCapture(scratch(), "set/captures/7", tiny);
    scratch().write("set/masks/7.png", cv::Mat(cv::Mat1b::eye(31, 43) * 255));
    drop({scratch().path("set")});
    settle();
    EXPECT_EQ(project().specimens().all().size(), 2U);
    EXPECT_EQ(workspace().picture().size(), cv::Size(43, 31));
    EXPECT_EQ(cv::countNonZero(storedTruth("motifs")), 31) << jobMessages();
}

} // namespace pickglass::test
