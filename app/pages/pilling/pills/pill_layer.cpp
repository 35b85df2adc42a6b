#include "app/pages/pilling/pills/pill_layer.h"

#include "engine/core/text.h"
#include "widgets/canvas/marks.h"

#include <opencv2/imgproc.hpp>

#include <QPainter>
#include <QPainterPath>

namespace pickglass::pilling {
namespace {

const QColor foundColour(0xFF, 0xD8, 0x3D);
const QColor addedColour(0x4D, 0xE0, 0xFF);

template <class Point>
void addOutline(QPainterPath& path, const std::vector<Point>& outline, const Viewport& viewport) {
    QPolygonF polygon;
    for (const cv::Point2d point : outline) {
        polygon << QPointF(point.x, point.y);
    }
    path.addPolygon(viewport.toWidget().map(polygon));
    path.closeSubpath();
}

} // namespace

void PillLayer::paint(QPainter& painter, const Viewport& viewport) const {
    if (!site) {
        return;
    }
    QPainterPath rubbed;
    addOutline(rubbed, site->rubbed, viewport);
    paintEdgedPath(painter, rubbed, Qt::white, 1.3);
    if (site->disc) {
        QPainterPath disc;
        addOutline(disc, polygonOf(*site->disc), viewport);
        paintEdgedPath(painter, disc, addedColour, 1);
        const double diameter = site->scale.mm(std::max(site->disc->size.width, site->disc->size.height));
        paintTag(painter, disc.boundingRect().topLeft() + QPointF(0, 18),
                 Text::tr("Disc of %L1 mm").arg(qRound(diameter)), addedColour);
    }
    QPainterPath found;
    QPainterPath added;
    QPainterPath removed;
    for (const ReviewedPill& one : pills) {
        if (one.stands()) {
            addOutline(one.verdict ? added : found, one.pill.outline, viewport);
            continue;
        }
        const QRectF box = viewport.toWidget().mapRect(toQt(one.pill.bounds()));
        removed.addPolygon(QPolygonF({box.topLeft(), box.bottomRight()}));
        removed.addPolygon(QPolygonF({box.topRight(), box.bottomLeft()}));
    }
    paintEdgedPath(painter, found, foundColour, 1.1);
    paintEdgedPath(painter, added, addedColour, 1.1);
    paintEdgedPath(painter, removed, Qt::lightGray, 1);
}

const ReviewedPill* PillLayer::pillAt(QPointF point) const {
    const ReviewedPill* nearest = nullptr;
    double deepest = site ? -0.4 * site->scale.pixelsPerMm : 0; // A click just beside a small pill means it.
    for (const ReviewedPill& one : pills) {
        if (const double depth = cv::pointPolygonTest(one.pill.outline, cv::Point2d(point.x(), point.y()), true);
            depth > deepest) {
            deepest = depth;
            nearest = &one;
        }
    }
    return nearest;
}

void PillTool::move(QPointF at) {
    if (radius_) {
        radius_->setP2(at);
    }
}

void PillTool::release(QPointF at) {
    if (const std::optional<QLineF> drawn = std::exchange(radius_, {})) {
        emit marked(drawn->p1(), QLineF(drawn->p1(), at).length());
    }
}

void PillTool::paint(QPainter& painter, const Viewport& viewport) const {
    if (radius_) {
        QPainterPath circle;
        circle.addEllipse(radius_->p1(), radius_->length(), radius_->length());
        paintEdgedPath(painter, viewport.toWidget().map(circle), addedColour, 1.1);
    }
}

} // namespace pickglass::pilling
