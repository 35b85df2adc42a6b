#include "widgets/canvas/corner_tool.h"

#include "widgets/canvas/marks.h"

#include <algorithm>
#include <cmath>

namespace pickglass {
namespace {

QPolygonF clockwiseFromTopLeft(QPolygonF corners) {
    const QPointF middle = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
    std::ranges::sort(corners, {}, [&](QPointF at) { return std::atan2(at.y() - middle.y(), at.x() - middle.x()); });
    std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [](QPointF at) { return at.x() + at.y(); }));
    return corners;
}

QPolygonF cornersOfRectangle(QPointF one, QPointF opposite) {
    return QPolygonF(QRectF(one, opposite).normalized()).first(4);
}

} // namespace

void CornerTool::setCorners(QPolygonF corners) {
    corners_ = std::move(corners);
    heldCorner_.reset();
}

QPointF CornerTool::withinPicture(QPointF at) const {
    const QSizeF size = canvas_.viewport().pictureSize;
    return {std::clamp(at.x(), 0.0, size.width()), std::clamp(at.y(), 0.0, size.height())};
}

bool CornerTool::isNear(QPointF one, QPointF other) const {
    constexpr double reach = 10;
    return QLineF(one, other).length() * canvas_.viewport().zoom < reach;
}

void CornerTool::press(QPointF at, Qt::KeyboardModifiers /*modifiers*/) {
    pressed_ = pointer_ = withinPicture(at);
    const auto corner = std::ranges::find_if(corners_, [&](QPointF one) { return isNear(one, pointer_); });
    if (clicked_.isEmpty() && corner != corners_.end()) {
        heldCorner_ = corner - corners_.begin();
    }
}

void CornerTool::move(QPointF at) {
    pointer_ = withinPicture(at);
}

void CornerTool::release(QPointF at) {
    move(at);
    const std::optional<QPointF> pressed = std::exchange(pressed_, {});
    const std::optional<qsizetype> held = std::exchange(heldCorner_, {});
    if (!pressed) {
        return;
    }
    if (held && *pressed != pointer_) {
        QPolygonF moved = corners_;
        moved[*held] = pointer_;
        emit cornerMoved(moved);
    } else if (clicked_.isEmpty() && !isNear(*pressed, pointer_)) {
        emit marked(cornersOfRectangle(*pressed, pointer_));
    } else if ((clicked_ << pointer_).size() == 4) {
        emit marked(clockwiseFromTopLeft(std::exchange(clicked_, {})));
    }
}

void CornerTool::abandon() {
    clicked_.clear();
    pressed_.reset();
    heldCorner_.reset();
}

void CornerTool::paint(QPainter& painter, const Viewport& viewport) const {
    QPolygonF outline = clicked_.isEmpty() ? QPolygonF() : QPolygonF(clicked_) << pointer_;
    if (heldCorner_) {
        outline = corners_;
        outline[*heldCorner_] = pointer_;
    } else if (pressed_ && clicked_.isEmpty()) {
        outline = cornersOfRectangle(*pressed_, pointer_);
    }
    QPainterPath path;
    path.addPolygon(viewport.toWidget().map(outline));
    path.closeSubpath();
    for (const QPointF corner : viewport.toWidget().map(outline.isEmpty() ? corners_ : outline)) {
        path.addEllipse(corner, 6, 6);
    }
    paintEdgedPath(painter, path, Qt::white);
}

} // namespace pickglass
