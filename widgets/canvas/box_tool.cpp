#include "widgets/canvas/box_tool.h"

namespace pickglass {

void BoxTool::start() {
    const double side = 40 / canvas_.viewport().zoom;
    box_.setSize({side, side});
    box_.moveCenter(canvas_.viewport().centre);
}

bool BoxTool::takesKey(int key) const {
    return key == Qt::Key_Return || key == Qt::Key_Enter || !directionOfKey(key).isNull();
}

void BoxTool::pressKey(int key, Qt::KeyboardModifiers modifiers) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit dragged(diagonal());
        return;
    }
    const QPointF direction = directionOfKey(key);
    const QPointF step = direction * (modifiers.testFlag(Qt::ControlModifier) ? 1 : 10) / canvas_.viewport().zoom;
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        box_.setSize((box_.size() + QSizeF(step.x(), step.y())).expandedTo({2, 2}));
    } else if (QRectF({}, canvas_.viewport().pictureSize).contains(box_.center() + step)) {
        box_.translate(step);
    }
    canvas_.reveal(box_);
}

void BoxTool::paint(QPainter& painter, const Viewport& viewport) const {
    paintFigure(painter, viewport, line().value_or(diagonal()));
}

} // namespace pickglass
