#include "widgets/canvas/drag_tools.h"

#include "widgets/canvas/marks.h"

#include <QPainter>

namespace pickglass {

void DragTool::press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) {
    line_ = QLineF(at, at);
}

void DragTool::move(QPointF at) {
    if (line_) {
        line_->setP2(at);
    }
}

void DragTool::release(QPointF at) {
    if (const std::optional<QLineF> line = std::exchange(line_, {})) {
        emit dragged({line->p1(), at});
    }
}

void DragTool::paint(QPainter& painter, const Viewport& viewport) const {
    if (line_) {
        paintFigure(painter, viewport, *line_);
    }
}

void DragTool::paintFigure(QPainter& painter, const Viewport& viewport, QLineF inPicture) const {
    const QLineF line = viewport.toWidget().map(inPicture);
    QPainterPath path;
    QString size = formatLength(inPicture.length(), scale_);
    if (figure_ == Figure::Rectangle) {
        path.addRect(QRectF(line.p1(), line.p2()));
        size = tr("%1 × %2").arg(formatLength(std::abs(inPicture.dx()), scale_),
                                 formatLength(std::abs(inPicture.dy()), scale_));
    } else if (line.length() > 0) {
        const QLineF normal = line.normalVector().unitVector();
        const QPointF tick = 6 * (normal.p2() - normal.p1());
        path.addPolygon(
            QList{line.p1() + tick, line.p1() - tick, line.p1(), line.p2(), line.p2() + tick, line.p2() - tick});
    }
    paintEdgedPath(painter, path, Qt::white);
    paintTag(painter, line.p2() + QPointF(12, -8), size, Qt::white);
}

cv::Rect pixelsSpanned(QLineF diagonal, cv::Size picture) {
    const auto nearest = [](QPointF point) { return cv::Point(qRound(point.x()), qRound(point.y())); };
    return cv::Rect(nearest(diagonal.p1()), nearest(diagonal.p2())) & cv::Rect({}, picture);
}

} // namespace pickglass
