#include "widgets/canvas/key_pointer.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/marks.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainterPath>

namespace pickglass {

QPoint directionOfKey(int key) {
    return {static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
            static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up)};
}

bool KeyPointer::follow(const QKeyEvent& key) {
    const QPoint direction = directionOfKey(key.key());
    const bool isButton = key.key() == Qt::Key_Space && place_;
    if (isButton && !key.isAutoRepeat() && key.type() != QEvent::ShortcutOverride) {
        setDown(key.type() == QEvent::KeyPress, key);
    } else if (!direction.isNull() && key.type() == QEvent::KeyPress) {
        step(direction, key);
    }
    return isButton || !direction.isNull();
}

void KeyPointer::step(QPointF direction, const QKeyEvent& key) {
    hasMoved_ = true;
    const Qt::KeyboardModifiers modifiers = key.modifiers();
    const int length = modifiers.testFlag(Qt::ControlModifier) ? 1 : modifiers.testFlag(Qt::ShiftModifier) ? 50 : 10;
    const QRectF room = canvas_.rect().adjusted(8, 8, -8, -8);
    const QPointF wanted = place_.value_or(room.center()) + length * direction;
    place_ = {std::clamp(wanted.x(), room.left(), room.right()), std::clamp(wanted.y(), room.top(), room.bottom())};
    if (const Viewport& view = canvas_.viewport(); wanted != place_ && !canvas_.isFitted()) {
        canvas_.setView(view.centre + (wanted - *place_) / view.zoom, view.zoom);
    }
    QMouseEvent move(QEvent::MouseMove, *place_, *place_, Qt::NoButton, isDown_ ? Qt::LeftButton : Qt::NoButton, {});
    static_cast<QObject&>(canvas_).event(&move);
    canvas_.update();
}

void KeyPointer::setDown(bool isDown, const QKeyEvent& key) {
    if (std::exchange(isDown_, isDown) != isDown) {
        QMouseEvent button(isDown ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, *place_, *place_,
                           Qt::LeftButton, isDown ? Qt::LeftButton : Qt::NoButton, key.modifiers());
        static_cast<QObject&>(canvas_).event(&button);
    }
}

void KeyPointer::show() {
    place_ = place_.value_or(QRectF(canvas_.rect()).center());
    canvas_.update();
}

void KeyPointer::hide() {
    if (std::exchange(isDown_, false)) {
        canvas_.interruptTool();
    }
    if (std::exchange(place_, {})) {
        canvas_.update();
    }
}

void KeyPointer::paint(QPainter& painter) const {
    if (place_) {
        QPainterPath cross;
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            cross.addPolygon(QList{*place_ + 4 * arm, *place_ + 16 * arm});
        }
        paintEdgedPath(painter, cross, Qt::yellow, 2.5);
        if (!hasMoved_) {
            paintTag(painter, *place_ + QPointF(12, -12), Canvas::tr("Arrows move; hold Space to drag"), Qt::yellow);
        }
    }
}

} // namespace pickglass
