#pragma once

#include "app/pages/pilling/suggestions.h"
#include "widgets/canvas/canvas.h"

namespace pickglass::pilling {

/// Draws the disc, the rubbed area and the pills.
struct PillLayer : CanvasLayer {
    std::optional<Site> site;
    std::vector<ReviewedPill> pills;

    void paint(QPainter& painter, const Viewport& viewport) const override;
    /// Null if there is none.
    [[nodiscard]] const ReviewedPill* pillAt(QPointF point) const;
};

/// A click, or a drag from the middle of a pill to its edge.
class PillTool : public CanvasTool {
    Q_OBJECT

public:
    using CanvasTool::CanvasTool;

    void press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) override { radius_ = QLineF(at, at); }
    void move(QPointF at) override;
    void release(QPointF at) override;
    void abandon() override { radius_.reset(); }
    void paint(QPainter& painter, const Viewport& viewport) const override;

signals:
    void marked(QPointF centre, double radius);

private:
    std::optional<QLineF> radius_;
};

} // namespace pickglass::pilling
