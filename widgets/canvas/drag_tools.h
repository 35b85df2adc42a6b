#pragma once

#include "widgets/canvas/canvas.h"

namespace pickglass {

/// Drags out a line, or the rectangle of which it is the diagonal.
class DragTool : public CanvasTool {
    Q_OBJECT

public:
    enum class Figure { Line, Rectangle };

    DragTool(Figure figure, QObject* parent) : CanvasTool(parent), figure_(figure) {}

    /// For the size that is shown while dragging.
    void setScale(std::optional<Scale> scale) { scale_ = scale; }

    void press(QPointF at, Qt::KeyboardModifiers modifiers) override;
    void move(QPointF at) override;
    void release(QPointF at) override;
    void abandon() override { line_.reset(); }
    void paint(QPainter& painter, const Viewport& viewport) const override;

signals:
    void dragged(QLineF line);

protected:
    [[nodiscard]] const std::optional<QLineF>& line() const { return line_; }
    void paintFigure(QPainter& painter, const Viewport& viewport, QLineF inPicture) const;

private:
    Figure figure_;
    std::optional<Scale> scale_;
    std::optional<QLineF> line_;
};

/// The whole pixels that the rectangle with this diagonal covers, within a picture.
cv::Rect pixelsSpanned(QLineF diagonal, cv::Size picture);

} // namespace pickglass
