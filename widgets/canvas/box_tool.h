#pragma once

#include "widgets/canvas/drag_tools.h"

namespace pickglass {

/// A rectangle by mouse or by keyboard alone: the arrows move a box, with Shift they size it, and Enter takes it.
class BoxTool : public DragTool {
    Q_OBJECT

public:
    explicit BoxTool(Canvas& canvas) : DragTool(Figure::Rectangle, &canvas), canvas_(canvas) {}

    /// Puts the box in the middle of the view.
    void start();

    [[nodiscard]] bool takesKey(int key) const override;
    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const Viewport& viewport) const override;

private:
    [[nodiscard]] QLineF diagonal() const { return {box_.topLeft().toPoint(), box_.bottomRight().toPoint()}; }

    Canvas& canvas_;
    QRectF box_;
};

} // namespace pickglass
