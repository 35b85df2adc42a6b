#include "app/shell/toolbar_choosers.h"
#include "app/truth/mask_exchange.h"
#include "app/workspace/settings_form.h"
#include "engine/defects/record.h"
#include "engine/io/files.h"
#include "engine/io/mask_reader.h"
#include "tests/support/cli.h"
#include "tests/support/window_fixture.h"
#include "widgets/masks/mask_editor.h"

#include <opencv2/imgproc.hpp>

#include <QGroupBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>
#include <QTableView>

namespace pickglass::test {

class AnnotationWorkflow : public WindowTest {
protected:
    void takeTool(Qt::Key key) {
        press(key);
        settle();
    }
    void clickCanvas(QPointF inPicture) {
        QTest::mouseClick(&find<Canvas>(), Qt::LeftButton, {}, onCanvas(inPicture));
        settle();
    }
    cv::Mat1b truth() { return storedTruth(defects::analysisKey); }

    void dropLabelledSet() {
        for (const auto& [name, flaw] : {std::pair("holed", synthetic::Flaw::Hole),
                                         {"sound", synthetic::Flaw::None},
                                         {"stained", synthetic::Flaw::Stain}}) {
            scratch().write(QString("set/images/%1.png").arg(name), gingham(flaw).picture);
            scratch().write(QString("set/masks/%1.png").arg(name), gingham(flaw).truth);
        }
        drop({scratch().path("set")});
        settle();
    }
};

TEST_F(AnnotationWorkflow, EachToolIsOneStepThatUndoTakesBack) {
    cv::Mat3b picture(256, 320, cv::Vec3b(200, 190, 170));
    cv::circle(picture, {260, 200}, 25, {60, 40, 30}, cv::FILLED);
    dropPicture("blot.png", picture);
    std::vector<cv::Mat1b> states;
    const auto expectStep = [&](cv::Point pixel, int number) {
        settle();
        states.push_back(truth());
        EXPECT_EQ(states.back()(pixel), number) << states.size();
        EXPECT_TRUE(areEqual(find<MaskEditor>().pixels(), states.back()));
        EXPECT_EQ(workspace().undoStack().count(), std::ssize(states));
    };

    takeTool(Qt::Key_B);
    dragOnCanvas({20, 20}, {300, 20});
    expectStep({270, 25}, 1);
    EXPECT_EQ(cv::countNonZero(states.back().col(100)), 15);
    takeTool(Qt::Key_E);
    dragOnCanvas({150, 5}, {150, 40});
    expectStep({150, 20}, 0);
    press(Qt::Key_3);
    takeTool(Qt::Key_R);
    dragOnCanvas({20, 60}, {60, 100});
    expectStep({40, 80}, 3);
    takeTool(Qt::Key_P);
    for (const QPointF corner : {QPointF(100, 60), QPointF(180, 60), QPointF(100, 140)}) {
        clickCanvas(corner);
    }
    press(Qt::Key_Return);
    expectStep({120, 80}, 3);
    EXPECT_EQ(states.back()(130, 170), 0);
    press(Qt::Key_2);
    takeTool(Qt::Key_F);
    clickCanvas({40, 80});
    expectStep({25, 95}, 2);
    EXPECT_EQ(states.back()(80, 120), 3);
    takeTool(Qt::Key_W);
    clickCanvas({260, 200});
    expectStep({278, 200}, 2);
    EXPECT_EQ(states.back()(200, 290), 0);

    for (states.pop_back(); !states.empty(); states.pop_back()) {
        press(Qt::Key_Z, Qt::ControlModifier);
        EXPECT_TRUE(areEqual(truth(), states.back()));
        EXPECT_TRUE(areEqual(find<MaskEditor>().pixels(), states.back()));
    }
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_TRUE(truth().empty());
}

TEST_F(AnnotationWorkflow, KeepsEachPersonsVersionAndShowsTheirAgreement) {
    dropPicture("sound.png", gingham(synthetic::Flaw::None).picture);
    takeTool(Qt::Key_R);
    dragOnCanvas({100, 100}, {200, 150});
    settle();
    const cv::Mat1b byAda = truth();
    find<OperatorChooser>().switchTo("Bo");
    settle();
    dragOnCanvas({150, 100}, {250, 150});
    settle();

    auto& versions = find<QTableView>("versions");
    ASSERT_TRUE(eventually([&] { return !cell(versions, 0, 2).isEmpty(); }));
    EXPECT_EQ(cell(versions, 0), "Ada");
    EXPECT_NEAR(cell(versions, 0, 2).toDouble(), 0.5, 0.02);
    trigger("analyseSelected");
    settle();
    EXPECT_TRUE(areEqual(truth(), byAda));
    clickButton("useAsTruth");
    EXPECT_EQ(truth()(125, 240), 1);
    EXPECT_EQ(truth()(125, 110), 0);
}

TEST_F(AnnotationWorkflow, ImportsAFolderWithItsMasksAndExportsItAgain) {
    scratch().write("set/images/small.png", gingham(synthetic::Flaw::Knot).picture);
    scratch().write("set/masks/small.png", cv::Mat1b(40, 50, 255));
    dropLabelledSet();
    ASSERT_EQ(project().specimens().all().size(), 4U);
    EXPECT_TRUE(areEqual(truth() * 255, gingham(synthetic::Flaw::Hole).truth));
    EXPECT_THAT(jobMessages(), testing::HasSubstr("The mask is 50 × 40 pixels, but its photograph is 320 × 256."));

    takeTool(Qt::Key_B);
    press(Qt::Key_4);
    dragOnCanvas({10, 10}, {50, 10});
    clickButton("useAsTruth");
    exportTruth(workspace(), defects::analysisKey, scratch().path("out"));
    settle();
    const QString folder = scratch().path("out/" + project().name() + " truth");
    EXPECT_TRUE(
        areEqual(io::readMasks({folder + "/masks/holed.png", folder + "/labels/holed.png"}, truth().size()), truth()));
    EXPECT_EQ(io::readFile(folder + "/images/sound.png", 10), io::readFile(scratch().path("set/images/sound.png"), 10));
    const QJsonDocument coco = QJsonDocument::fromJson(io::readFile(folder + "/coco.json", 10));
    EXPECT_EQ(coco["images"].toArray().size(), 3);
    EXPECT_EQ(coco["annotations"][0]["category_id"], 4);
    EXPECT_EQ(coco["annotations"][0]["area"], cv::countNonZero(truth()));
}

TEST_F(AnnotationWorkflow, EvaluatesTwoSettingsAsTheCommandLineDoes) {
    dropLabelledSet();
    trigger("evaluateSettings");
    auto& second = find<QGroupBox>("secondSetting");
    second.setChecked(true);
    second.findChild<SettingsForm*>()->setOptions({{"method", "glcm-jsd"}, {"sensitivity", 70}});
    second.findChild<SettingsForm*>()->savePreset("Gingham");
    clickButton("evaluate");
    settle();

    const QString preset = QFileInfo(QSettings().fileName()).path() + "/presets/defects/Gingham.json";
    const int f1Row = 4;
    auto& totals = find<QTableView>("totals");
    ASSERT_EQ(cell(totals, f1Row), "Pixel F1");
    EXPECT_NEAR(cell(totals, f1Row, 1).toDouble(),
                runCli({"evaluate", scratch().path("set")}).records.at(0)["pixel_f1"].toDouble(), 5e-4);
    EXPECT_NEAR(cell(totals, f1Row, 2).toDouble(),
                runCli({"evaluate", scratch().path("set"), "--preset", preset}).records.at(0)["pixel_f1"].toDouble(),
                5e-4);
    EXPECT_NE(cell(totals, f1Row, 1), cell(totals, f1Row, 2));
    auto& trials = find<QTableView>("trials");
    EXPECT_LE(cell(trials, 0, 1).toDouble(), cell(trials, 1, 1).toDouble());
    EXPECT_EQ(cell(trials, 2), "sound");

    clickButton("useSetting1");
    trigger("analyseSelected");
    settle();
    EXPECT_EQ(project().runs().current(workspace().current()->id, defects::analysisKey)->options["sensitivity"], 70);
}

} // namespace pickglass::test
