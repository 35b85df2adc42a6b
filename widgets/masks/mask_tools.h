#pragma once

#include "widgets/masks/mask_editor.h"

namespace pickglass {

/// Paints or erases. With Shift, a press continues the last stroke in a straight line.
class BrushTool : public CanvasTool {
    Q_OBJECT

public:
    enum class Effect { Paint, Erase };

    BrushTool(MaskEditor& editor, Effect effect) : CanvasTool(&editor), editor_(editor), effect_(effect) {}

    void setWidth(int pixels) { width_ = pixels; }

    void press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    void move(QPointF at) override;
    void release(QPointF at) override;
    void abandon() override;
    void paint(QPainter& painter, const Viewport& viewport) const override;

private:
    void drawTo(QPointF at);

    MaskEditor& editor_;
    Effect effect_;
    int width_ = 1;
    bool isDown_ = false;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> strokeEnd_;
};

/// A click sets a corner and a drag traces. Enter, or a click on the first or last corner, closes the figure.
class PolygonTool : public CanvasTool {
    Q_OBJECT

public:
    PolygonTool(MaskEditor& editor, const Canvas& canvas) : CanvasTool(&editor), editor_(editor), canvas_(canvas) {}

    void press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    void move(QPointF at) override;
    void release(QPointF /*at*/) override { isDown_ = false; }
    void abandon() override { corners_.clear(); }
    [[nodiscard]] bool takesKey(int key) const override;
    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;
    void paint(QPainter& painter, const Viewport& viewport) const override;

private:
    [[nodiscard]] bool isNear(QPointF one, QPointF other) const;
    void close();

    MaskEditor& editor_;
    const Canvas& canvas_;
    QPolygonF corners_;
    QPointF pointer_;
    bool isDown_ = false;
};

class ClickTool : public CanvasTool {
    Q_OBJECT

public:
    using CanvasTool::CanvasTool;

    void press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) override {
        emit clicked({cvFloor(at.x()), cvFloor(at.y())});
    }
    void move(QPointF /*at*/) override {}
    void release(QPointF /*at*/) override {}
    void abandon() override {}
    void paint(QPainter& /*painter*/, const Viewport& /*viewport*/) const override {}

signals:
    void clicked(cv::Point pixel);
};

} // namespace pickglass
