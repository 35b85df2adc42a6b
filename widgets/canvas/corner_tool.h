#pragma once

#include "widgets/canvas/canvas.h"

#include <QPolygonF>

namespace pickglass {

/// Marks a four-sided area by a click on each corner or by dragging a rectangle, and moves the corners of one.
class CornerTool : public CanvasTool {
    Q_OBJECT

public:
    explicit CornerTool(Canvas& canvas) : CanvasTool(&canvas), canvas_(canvas) {}

    /// The area whose corners can be dragged; empty for none.
    void setCorners(QPolygonF corners);

    void press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    void move(QPointF at) override;
    void release(QPointF at) override;
    void abandon() override;
    void paint(QPainter& painter, const Viewport& viewport) const override;

signals:
    /// Clockwise from the top left, in whatever order they were clicked.
    void marked(const QPolygonF& corners);
    void cornerMoved(const QPolygonF& corners);

private:
    [[nodiscard]] QPointF withinPicture(QPointF at) const;
    [[nodiscard]] bool isNear(QPointF one, QPointF other) const;

    Canvas& canvas_;
    QPolygonF corners_;
    QPolygonF clicked_;
    std::optional<QPointF> pressed_;
    std::optional<qsizetype> heldCorner_;
    QPointF pointer_;
};

} // namespace pickglass
