#include "widgets/canvas/canvas.h"

#include "widgets/actions.h"
#include "widgets/canvas/scale_bar.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace pickglass {

Canvas::Canvas(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    updateCursor();
    qApp->installEventFilter(this); // Space must work without a click on the canvas first.
}

void Canvas::setPicture(Pyramid picture, QSize size) {
    picture_ = std::move(picture);
    if (std::exchange(viewport_.pictureSize, size) != size || isFitted_) {
        fit();
    }
    update();
}

void Canvas::setScale(std::optional<Scale> scale) {
    scale_ = scale;
    update();
}

void Canvas::setOverlayOpacity(double opacity) {
    overlayOpacity_ = opacity;
    update();
}

void Canvas::takeKeys() {
    setFocus();
    if (tool_ && !tool_->takesKey(Qt::Key_Left) && !(underMouse() && isMouseInUse_)) {
        keyPointer_.show();
    }
}

void Canvas::interruptTool() {
    if (tool_) {
        tool_->abandon();
    }
}

void Canvas::setTool(CanvasTool* tool) {
    interruptTool();
    keyPointer_.hide();
    tool_ = tool;
    updateCursor();
    update();
}

double Canvas::fittingZoom() const {
    const QSizeF picture = viewport_.pictureSize.expandedTo({1, 1});
    return 0.98 *
           std::min((width() - 2 * rulerRoom_) / picture.width(), (height() - 2 * rulerRoom_) / picture.height());
}

void Canvas::fit() {
    viewport_.centre = QRectF({}, viewport_.pictureSize).center();
    viewport_.zoom = fittingZoom();
    isFitted_ = true;
    update();
    emit viewChanged();
}

void Canvas::zoomBy(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void Canvas::zoomToActualSize() {
    setView(viewport_.centre, 1 / devicePixelRatioF());
}

void Canvas::zoomTo(QRectF area) {
    const double zoom =
        std::min({width() / (1.6 * area.width()), height() / (1.6 * area.height()), std::max(4.0, fittingZoom())});
    setView(area.center(), std::max(zoom, fittingZoom()));
}

void Canvas::reveal(QRectF area) {
    if (!viewport_.visible().contains(area.center())) {
        setView(area.center(), viewport_.zoom);
    }
}

void Canvas::setView(QPointF centre, double zoom) {
    viewport_.zoom = zoom;
    viewport_.centre = {std::clamp(centre.x(), 0.0, std::max(0.0, viewport_.pictureSize.width())),
                        std::clamp(centre.y(), 0.0, std::max(0.0, viewport_.pictureSize.height()))};
    isFitted_ = false;
    update();
    emit viewChanged();
}

void Canvas::zoomAt(QPointF inWidget, double factor) {
    constexpr double closest = 64;
    const double zoom = std::clamp(viewport_.zoom * factor, std::min(1.0, fittingZoom() / 2), closest);
    const QPointF anchor = viewport_.toPicture(inWidget);
    setView(anchor + (viewport_.centre - anchor) * viewport_.zoom / zoom, zoom);
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().window().color().darker(118));
    picture_.paint(painter, viewport_);
    const auto paintLayer = [&](const CanvasLayer* layer, double opacity) {
        if (layer && opacity > 0) {
            painter.save();
            painter.setOpacity(opacity);
            layer->paint(painter, viewport_);
            painter.restore();
        }
    };
    for (const CanvasLayer* layer : overlays_) {
        paintLayer(layer, overlayOpacity_);
    }
    for (const CanvasLayer* layer : guides_) {
        paintLayer(layer, 1);
    }
    paintLayer(tool_, 1);
    if (rulerRoom_ == 0) {
        paintScaleBar(painter, viewport_, scale_);
    }
    keyPointer_.paint(painter);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(palette().highlight(), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.widgetSize = size();
    if (isFitted_) {
        fit();
    }
}

void Canvas::wheelEvent(QWheelEvent* event) {
    constexpr double eighthsOfADegreeToDouble = 360;
    zoomAt(event->position(), std::exp2(event->angleDelta().y() / eighthsOfADegreeToDouble));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && (!tool_ || isSpaceDown_))) {
        heldPoint_ = viewport_.toPicture(pressedAt_);
        updateCursor();
    } else if (event->button() == Qt::LeftButton) {
        tool_->press(viewport_.toPicture(pressedAt_), event->modifiers());
        update();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = viewport_.toPicture(event->position());
    if (event->spontaneous()) {
        keyPointer_.hide();
        isMouseInUse_ = true;
    }
    emit pointerMoved(at);
    if (heldPoint_) {
        setView(viewport_.centre + *heldPoint_ - at, viewport_.zoom);
    } else if (tool_) {
        tool_->move(at);
        update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    const QPointF at = viewport_.toPicture(event->position());
    if (std::exchange(heldPoint_, {})) {
        updateCursor();
        if (!tool_ && event->button() == Qt::LeftButton && (event->position() - pressedAt_).manhattanLength() < 4) {
            emit clicked(at);
        }
    } else if (tool_ && event->button() == Qt::LeftButton) {
        tool_->release(at);
        update();
    }
}

void Canvas::focusOutEvent(QFocusEvent* event) {
    keyPointer_.hide();
    QWidget::focusOutEvent(event);
}

bool Canvas::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !watched->isWidgetType()) {
        return false;
    }
    auto& key = *static_cast<QKeyEvent*>(event);
    const auto& receiver = *static_cast<QWidget*>(watched);
    // With the crosshair on a tool, Enter is meant as a click, and must not confirm the specimen.
    const bool isStrayEnter =
        tool_ && keyPointer_.isShown() && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter);
    if (watched == this && (offerToTool(key) || keyPointer_.follow(key) || isStrayEnter)) {
        key.accept();
        return true;
    }
    if (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab || !directionOfKey(key.key()).isNull()) {
        isMouseInUse_ = false;
    }
    const bool isOurs =
        isVisible() && receiver.window() == window() && !takesText(receiver) && underMouse() && isMouseInUse_;
    return key.key() == Qt::Key_Space && followSpace(key, isOurs);
}

bool Canvas::offerToTool(QKeyEvent& key) {
    if (!tool_ || !tool_->takesKey(key.key())) {
        return false;
    }
    if (key.type() == QEvent::KeyPress) {
        tool_->pressKey(key.key(), key.modifiers());
        update();
    }
    return true;
}

bool Canvas::followSpace(const QKeyEvent& key, bool isOurs) {
    if (!key.isAutoRepeat() && key.type() != QEvent::ShortcutOverride) {
        isSpaceDown_ = isOurs && key.type() == QEvent::KeyPress;
        updateCursor();
    }
    return isOurs;
}

void Canvas::updateCursor() {
    if (heldPoint_) {
        setCursor(Qt::ClosedHandCursor);
    } else {
        setCursor(tool_ && !isSpaceDown_ ? Qt::CrossCursor : Qt::OpenHandCursor);
    }
}

} // namespace pickglass
