#include "widgets/masks/mask_tools.h"

#include "widgets/canvas/marks.h"
#include "widgets/masks/selections.h"

#include <QPainter>

namespace pickglass {

void BrushTool::press(QPointF at, Qt::KeyboardModifiers modifiers) {
    isDown_ = true;
    if (!modifiers.testFlag(Qt::ShiftModifier)) {
        strokeEnd_.reset();
    }
    drawTo(at);
}

void BrushTool::move(QPointF at) {
    pointer_ = at;
    if (isDown_) {
        drawTo(at);
    }
}

void BrushTool::release(QPointF at) {
    if (std::exchange(isDown_, false)) {
        drawTo(at);
        editor_.finishStroke(effect_ == Effect::Paint ? tr("Brush Stroke") : tr("Erase"));
    }
}

void BrushTool::abandon() {
    isDown_ = false;
    pointer_.reset();
    strokeEnd_.reset();
    editor_.abandonStroke();
}

void BrushTool::drawTo(QPointF at) {
    editor_.drawLine({strokeEnd_.value_or(at), at}, width_, effect_ == Effect::Paint ? editor_.classInHand() : 0);
    strokeEnd_ = at;
}

void BrushTool::paint(QPainter& painter, const Viewport& viewport) const {
    if (pointer_) {
        QPainterPath rim;
        const double radius = std::max(1.0, width_ * viewport.zoom / 2);
        rim.addEllipse(viewport.toWidget().map(*pointer_), radius, radius);
        paintEdgedPath(painter, rim, Qt::white, 1);
    }
}

bool PolygonTool::isNear(QPointF one, QPointF other) const {
    return QLineF(one, other).length() * canvas_.viewport().zoom < 6;
}

void PolygonTool::press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) {
    pointer_ = at;
    isDown_ = corners_.size() < 3 || (!isNear(at, corners_.first()) && !isNear(at, corners_.last()));
    if (isDown_) {
        corners_ << at;
    } else {
        close();
    }
}

void PolygonTool::move(QPointF at) {
    pointer_ = at;
    if (isDown_ && !corners_.isEmpty() && !isNear(at, corners_.last())) {
        corners_ << at;
    }
}

bool PolygonTool::takesKey(int key) const {
    return !corners_.isEmpty() &&
           QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Backspace, Qt::Key_Escape}.contains(key);
}

void PolygonTool::pressKey(int key, Qt::KeyboardModifiers /*modifiers*/) {
    if (key == Qt::Key_Escape) {
        abandon();
    } else if (key == Qt::Key_Backspace) {
        corners_.removeLast();
    } else if (corners_.size() >= 3) {
        close();
    }
}

void PolygonTool::close() {
    editor_.fill(tr("Polygon"), [corners = std::exchange(corners_, {})](const cv::Mat1b& mask) {
        return insidePolygon(corners, mask.size());
    });
}

void PolygonTool::paint(QPainter& painter, const Viewport& viewport) const {
    if (!corners_.isEmpty()) {
        QPainterPath path;
        path.addPolygon(viewport.toWidget().map(QPolygonF(corners_) << pointer_));
        path.addEllipse(viewport.toWidget().map(corners_.first()), 4, 4);
        paintEdgedPath(painter, path, Qt::white, 1.2);
    }
}

} // namespace pickglass
