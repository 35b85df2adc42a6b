#pragma once

#include "engine/core/scale.h"
#include "widgets/canvas/key_pointer.h"
#include "widgets/canvas/pyramid.h"

#include <QWidget>

#include <optional>

namespace pickglass {

/// Something drawn over the picture. The painter is in widget coordinates.
class CanvasLayer {
public:
    virtual ~CanvasLayer() = default;
    virtual void paint(QPainter& painter, const Viewport& viewport) const = 0;
};

/// What the left button does. Positions are in picture coordinates.
class CanvasTool : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    using QObject::QObject;
    virtual void press(QPointF at, Qt::KeyboardModifiers modifiers) = 0;
    virtual void move(QPointF at) = 0;
    virtual void release(QPointF at) = 0;
    /// Drops whatever is half done.
    virtual void abandon() = 0;
    /// A key that the tool takes goes to it while its canvas has the focus, and to no shortcut.
    [[nodiscard]] virtual bool takesKey(int /*key*/) const { return false; }
    virtual void pressKey(int /*key*/, Qt::KeyboardModifiers /*modifiers*/) {}
};

/// Shows one picture with layers over it. The wheel zooms at the pointer; Space, the middle button or, with no
/// tool, the left one pans. With the focus, it has a `KeyPointer`.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    /// Keeps the zoom if the user has set one and the size is the same. `picture` may be a smaller stand-in.
    void setPicture(Pyramid picture, QSize size);
    void setScale(std::optional<Scale> scale);
    /// For a canvas whose layers bring rulers of their own: no scale bar, and this much room round the picture.
    void setRulerRoom(int room) { rulerRoom_ = room; }
    /// The layers are not owned, and are painted in the order added.
    void addOverlay(const CanvasLayer* layer) { overlays_.push_back(layer); }
    /// A guide stays when the overlays are faded or hidden.
    void addGuide(const CanvasLayer* layer) { guides_.push_back(layer); }
    void setOverlayOpacity(double opacity);
    void setTool(CanvasTool* tool);
    /// Shows the crosshair, unless the mouse is at work here or the tool has its own use for the arrows.
    void takeKeys();
    /// The tool stays in hand, and drops whatever is half done.
    void interruptTool();

    [[nodiscard]] const Viewport& viewport() const { return viewport_; }
    void setView(QPointF centre, double zoom);
    [[nodiscard]] bool isFitted() const { return isFitted_; }
    void fit();
    void zoomBy(double factor);
    void zoomToActualSize();
    /// Shows `area` with some cloth round it.
    void zoomTo(QRectF area);
    /// Pans, if it must, until the middle of `area` is in sight.
    void reveal(QRectF area);

signals:
    /// With no tool, and without a drag.
    void clicked(QPointF at);
    void pointerMoved(QPointF at);
    void viewChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] double fittingZoom() const;

    void zoomAt(QPointF inWidget, double factor);
    void updateCursor();
    bool offerToTool(QKeyEvent& key);
    bool followSpace(const QKeyEvent& key, bool isOurs);

    Pyramid picture_;
    Viewport viewport_;
    std::optional<Scale> scale_;
    std::vector<const CanvasLayer*> overlays_;
    std::vector<const CanvasLayer*> guides_;
    double overlayOpacity_ = 1;
    int rulerRoom_ = 0;
    CanvasTool* tool_ = nullptr;
    KeyPointer keyPointer_{*this};
    bool isFitted_ = true;
    bool isSpaceDown_ = false;
    bool isMouseInUse_ = false; ///< It has moved here since keys last moved the focus.
    QPointF pressedAt_;
    std::optional<QPointF> heldPoint_; ///< The place on the picture that stays under the pointer while panning.
};

} // namespace pickglass
