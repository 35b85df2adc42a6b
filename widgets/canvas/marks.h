#pragma once

#include <QColor>
#include <QPainterPath>

class QPainter;

/// Marks that can be seen on cloth of any colour. All in widget coordinates.
namespace pickglass {

/// A line in `colour` with a dark edge.
void paintEdgedPath(QPainter& painter, const QPainterPath& path, const QColor& colour, double width = 1.6);

/// Text on a small plate, whose bottom left corner is at `corner` unless that would put it out of sight.
void paintTag(QPainter& painter, QPointF corner, const QString& text, const QColor& colour);

} // namespace pickglass
