#include "tests/support/helpers.h"
#include "widgets/canvas/canvas.h"
#include "widgets/optional_spin_box.h"

#include <QTest>
#include <QWheelEvent>

namespace pickglass::test {

TEST(Canvas, ZoomsAtThePointerAndShowsThePixelThere) {
    cv::Mat3b picture(3000, 4000, cv::Vec3b(0, 0, 255));
    picture(cv::Rect(3000, 500, 40, 40)) = cv::Vec3b(255, 0, 0);
    Canvas canvas;
    canvas.resize(800, 600);
    canvas.show();
    canvas.setPicture(Pyramid(picture), {4000, 3000});
    const QPointF pointer = canvas.viewport().toWidget().map(QPointF(3020, 520));
    for (int turn = 0; turn < 6; ++turn) {
        EXPECT_EQ(canvas.grab().toImage().pixelColor(pointer.toPoint()), QColor(Qt::red)) << turn;
        const double before = canvas.viewport().zoom;
        QWheelEvent wheel(pointer, pointer, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &wheel);
        EXPECT_DOUBLE_EQ(canvas.viewport().zoom, 2 * before);
        EXPECT_LT(QLineF(canvas.viewport().toPicture(pointer), {3020, 520}).length(), 1e-6);
    }
}

TEST(OptionalSpinBox, TakesEitherDecimalSignAndAnEmptyText) {
    OptionalSpinBox box({0.1, 100, 1}, "none", 0.1);
    box.show();
    for (const auto& [typed, expected] :
         {std::pair("2,5\r", std::optional(2.5)), std::pair("3.5\r", std::optional(3.5)),
          std::pair("\b\r", std::optional<double>())}) {
        box.selectAll();
        for (const char key : std::string(typed)) {
            QTest::keyClick(&box, key);
        }
        EXPECT_EQ(box.number(), expected) << typed;
    }
}

} // namespace pickglass::test
