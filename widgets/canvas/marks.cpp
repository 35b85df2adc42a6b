#include "widgets/canvas/marks.h"

#include <QPainter>

namespace pickglass {

void paintEdgedPath(QPainter& painter, const QPainterPath& path, const QColor& colour, double width) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(QColor(0, 0, 0, 150), width + 2, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    painter.strokePath(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
}

void paintTag(QPainter& painter, QPointF corner, const QString& text, const QColor& colour) {
    const QSizeF size = painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 2);
    const QRectF plate({std::max(0.0, corner.x()), std::max(0.0, corner.y() - size.height())}, size);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(plate, 3, 3);
    painter.setPen(qGray(colour.rgb()) > 150 ? Qt::black : Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace pickglass
