#include "widgets/canvas/scale_bar.h"

#include "engine/core/text.h"

#include <QPainter>

namespace pickglass {

void paintScaleBar(QPainter& painter, const Viewport& viewport, const std::optional<Scale>& scale) {
    constexpr double longest = 140;
    const double widgetUnitsEach = viewport.zoom * (scale ? scale->pixelsPerMm : 1);
    const double amount = roundLengthUpTo(longest / widgetUnitsEach);
    const double length = amount * widgetUnitsEach;
    const QString text = (scale ? Text::tr("%L1 mm") : Text::tr("%L1 px")).arg(amount);

    const double textHeight = painter.fontMetrics().height();
    const QRectF plate(10, viewport.widgetSize.height() - textHeight - 26,
                       std::max<double>(length, painter.fontMetrics().horizontalAdvance(text)) + 16, textHeight + 16);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 160));
    painter.drawRoundedRect(plate, 4, 4);
    painter.fillRect(QRectF(plate.center().x() - length / 2, plate.bottom() - 9, length, 3), Qt::white);
    painter.setPen(Qt::white);
    painter.drawText(plate.adjusted(0, 4, 0, 0), Qt::AlignHCenter | Qt::AlignTop, text);
}

} // namespace pickglass
