#include "app/workspace/specimen_view.h"
#include "tests/support/window_fixture.h"

#include <QApplication>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>

namespace pickglass::test {

class KeyboardWorkflow : public WindowTest {
protected:
    /// With the crosshair, by so many steps to the right and down.
    void dragByKeys(int across, int down) {
        press(Qt::Key_Left);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Space);
        for (int step = 0; step < across + down; ++step) {
            press(step < across ? Qt::Key_Right : Qt::Key_Down);
        }
        QTest::keyRelease(QApplication::focusWidget(), Qt::Key_Space);
        settle();
    }
};

TEST_F(KeyboardWorkflow, TheCrosshairMarksARegionAndPaints) {
    dropPicture("cloth.png", gingham(synthetic::Flaw::None).picture);
    const double zoom = shownCanvas().viewport().zoom;
    press(Qt::Key_M);
    dragByKeys(12, 9);
    const cv::Rect region = workspace().current()->region.value_or(cv::Rect());
    EXPECT_NEAR(region.width, 120 / zoom, 1);
    EXPECT_NEAR(region.height, 90 / zoom, 1);

    press(Qt::Key_B);
    settle();
    dragByKeys(5, 0);
    EXPECT_NEAR(cv::boundingRect(storedTruth("defects")).width, 50 / shownCanvas().viewport().zoom + 15, 2);
}

TEST_F(KeyboardWorkflow, TabReachesEveryControlOfEveryPageAndComesRound) {
    dropPicture("cloth.png", gingham(synthetic::Flaw::Hole).picture);
    for (const char* analysis : {"defects", "motifs", "pilling", "knitting"}) {
        showPage(analysis);
        press(Qt::Key_F, Qt::ControlModifier);
        QSet<QWidget*> reached;
        for (; !reached.contains(QApplication::focusWidget()); press(Qt::Key_Tab)) {
            reached << QApplication::focusWidget();
        }
        EXPECT_EQ(QApplication::focusWidget(), &find<QWidget>("search")) << analysis;
        EXPECT_TRUE(reached.contains(&shownCanvas())) << analysis;
        for (QPushButton* button : page()->findChildren<QPushButton*>()) {
            EXPECT_TRUE(reached.contains(button) || !button->isVisible() || !button->isEnabled())
                << button->text().toStdString();
        }
    }
}

TEST_F(KeyboardWorkflow, OnlyAMenuThatHasSomethingToOfferOpens) {
    dropPicture("cloth.png", gingham(synthetic::Flaw::Hole).picture);
    for (const char* analysis : {"motifs", "pilling", "knitting", "defects"}) {
        showPage(analysis);
        for (const QAction* title : window().menuBar()->actions()) {
            EXPECT_NE(title->isEnabled(), title->menu()->isEmpty()) << analysis << ' ' << title->text().toStdString();
        }
    }
}

TEST_F(KeyboardWorkflow, EnterOnAButtonOrACrosshairConfirmsNothing) {
    dropPicture("cloth.png", gingham(synthetic::Flaw::None).picture);
    press(Qt::Key_L);
    press(Qt::Key_Return);
    press(Qt::Key_Escape);
    find<QPushButton>("analyse").setFocus(Qt::TabFocusReason);
    press(Qt::Key_Return);
    settle();
    EXPECT_EQ(project().runs().all(workspace().current()->id, "defects").size(), 2U);
    EXPECT_TRUE(project().confirmations().all().empty());
    press(Qt::Key_Escape);
    press(Qt::Key_Return);
    EXPECT_EQ(project().confirmations().all().size(), 1U);
}

} // namespace pickglass::test
