#pragma once

#include <QPointF>

#include <optional>

class QKeyEvent;
class QPainter;

namespace pickglass {

class Canvas;

/// The mouse of someone who has only keys: the arrows move a crosshair over a canvas, and Space is the left button.
class KeyPointer {
public:
    explicit KeyPointer(Canvas& canvas) : canvas_(canvas) {}

    /// Returns whether the key was its own.
    bool follow(const QKeyEvent& key);
    /// With a word on how to use it, until it first moves.
    void show();
    [[nodiscard]] bool isShown() const { return place_.has_value(); }
    /// Whatever it was dragging is dropped.
    void hide();
    void paint(QPainter& painter) const;

private:
    void step(QPointF direction, const QKeyEvent& key);
    void setDown(bool isDown, const QKeyEvent& key);

    Canvas& canvas_;
    std::optional<QPointF> place_; ///< In the widget.
    bool isDown_ = false;
    bool hasMoved_ = false;
};

/// One step in the direction of an arrow key; none for any other key.
QPoint directionOfKey(int key);

} // namespace pickglass
