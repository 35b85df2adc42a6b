#include "app/pages/defects/result_layer.h"

#include "engine/core/text.h"
#include "widgets/canvas/marks.h"

#include <opencv2/imgproc.hpp>

#include <QPainter>

namespace pickglass::defects {
namespace {

constexpr QRgb selectedColour = 0xFFE14D;
constexpr QRgb blockColour = 0x19E0F0;
/// Beyond this many in sight, numbers and edged outlines hide the cloth and slow the hand.
constexpr int mostLabelled = 150;

/// Clear up to well past the grain of sound cloth, yellow at the threshold, and red beyond.
const QList<QRgb>& heatColours() {
    static const QList<QRgb> colours = [] {
        QList<QRgb> table;
        for (int heat = 0; heat < 256; ++heat) {
            const float strength = static_cast<float>(heat) / heatPerStrength;
            const float hue = std::clamp(0.15F - 0.1F * (strength - 1), 0.0F, 0.15F);
            table << QColor::fromHsvF(hue, 1, 1, std::clamp(1.3F * (strength - 0.6F), 0.0F, 0.7F)).rgba();
        }
        return table;
    }();
    return colours;
}

const QList<QRgb>& leftOutColours() {
    static const QList<QRgb> colours = [] {
        QList<QRgb> table;
        for (int cloth = 0; cloth < 256; ++cloth) {
            table << qRgba(60, 80, 130, (255 - cloth) * 140 / 255);
        }
        return table;
    }();
    return colours;
}

QRgb colourOf(const ReviewedDefect& defect) {
    if (!defect.verdict) {
        return 0xFF3B30;
    }
    return defect.stands() ? 0x19D36B : 0xB8BEC6;
}

QString tagOf(int number, const ReviewedDefect& defect) {
    if (!defect.verdict) {
        return QString::number(number);
    }
    return (defect.stands() ? Text::tr("%1 ✓") : Text::tr("%1 ✕")).arg(number);
}

QPainterPath outlineOf(const Defect& defect, const Viewport& viewport) {
    std::vector<cv::Point> points; // No finer than the screen can show.
    cv::approxPolyDP(defect.outline, points, 0.7 / std::min(1.0, viewport.zoom), true);
    const QRectF box = viewport.toWidget().mapRect(toQt(defect.bounds));
    QPainterPath path;
    if (points.size() < 3 && std::max(box.width(), box.height()) >= 9) {
        path.addRect(box);
    } else if (std::max(box.width(), box.height()) < 9) { // A speck would vanish under its own outline.
        path.addEllipse(box.center(), 7, 7);
    } else {
        QPolygonF polygon;
        for (const cv::Point point : points) {
            polygon << QPointF(point.x + 0.5, point.y + 0.5);
        }
        path.addPolygon(viewport.toWidget().map(polygon));
        path.closeSubpath();
    }
    return path;
}

void paintHeatKey(QPainter& painter, const Viewport& viewport) {
    const double textHeight = painter.fontMetrics().height();
    const QRectF bar(viewport.widgetSize.width() - 170, viewport.widgetSize.height() - 22, 150, 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 160));
    painter.drawRoundedRect(bar.adjusted(-10, -textHeight - 6, 10, 6), 4, 4);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int heat = 0; heat <= 3 * heatPerStrength; heat += 8) {
        gradient.setColorAt(heat / (3.0 * heatPerStrength), QColor::fromRgba(heatColours()[heat]));
    }
    painter.fillRect(bar, gradient);
    painter.setPen(Qt::white);
    const QRectF labels = bar.adjusted(0, -textHeight - 2, 0, 0);
    painter.drawText(labels, Qt::AlignLeft, Text::tr("Strength 0"));
    painter.drawText(labels, Qt::AlignRight, Text::tr("3+"));
}

} // namespace

ShownInspection::ShownInspection(Inspection result, const Progress& progress)
    : inspection(std::move(result)), heat(inspection.heat, progress),
      inspectedShare(cv::countNonZero(inspection.cloth) / static_cast<double>(inspection.cloth.total())) {
    if (inspectedShare < 1) {
        cloth = Pyramid(inspection.cloth, progress);
    }
}

void ResultLayer::paint(QPainter& painter, const Viewport& viewport) const {
    if (!shown || !isVisible) {
        return;
    }
    shown->cloth.paint(painter, viewport, leftOutColours());
    if (showsHeat) {
        shown->heat.paint(painter, viewport, heatColours());
        paintHeatKey(painter, viewport);
    }

    const QRectF visible = viewport.visible();
    for (int index = 0, painted = 0; index < static_cast<int>(defects.size()); ++index) {
        if (!visible.intersects(toQt(defects[index].defect.bounds))) {
            continue;
        }
        const QColor colour(index == selected ? selectedColour : colourOf(defects[index]));
        const QPainterPath path = outlineOf(defects[index].defect, viewport);
        if (++painted <= mostLabelled || index == selected) {
            paintEdgedPath(painter, path, colour);
            paintTag(painter, path.boundingRect().topLeft() - QPointF(6, 3), tagOf(index + 1, defects[index]), colour);
        } else {
            painter.strokePath(path, QPen(colour, 0));
        }
    }
}

std::optional<int> ResultLayer::defectNear(QPointF point, double reach) const {
    std::optional<int> found;
    for (int index = 0; isVisible && index < std::ssize(defects); ++index) {
        const cv::Rect bounds = defects[index].defect.bounds;
        if (toQt(bounds).adjusted(-reach, -reach, reach, reach).contains(point) &&
            (!found || bounds.area() < defects[*found].defect.bounds.area())) {
            found = index;
        }
    }
    return found;
}

void BlockLayer::paint(QPainter& painter, const Viewport& viewport) const {
    QColor fill(blockColour);
    fill.setAlpha(70);
    painter.setPen(QColor(blockColour));
    painter.setBrush(fill);
    for (const cv::Rect block : blocks) {
        painter.drawRect(viewport.toWidget().mapRect(toQt(block)));
    }
    if (section) {
        painter.setPen(QPen(QColor(blockColour), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(viewport.toWidget().mapRect(toQt(*section)));
    }
}

} // namespace pickglass::defects
