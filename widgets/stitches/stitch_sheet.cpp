#include "widgets/stitches/stitch_sheet.h"

#include <QPaintEngine>
#include <QPainter>

#include <cmath>
#include <map>

namespace pickglass {
namespace {

constexpr int cellsBetweenHeavyLines = 5;
constexpr double leastOpaqueCover = 0.6; // Below it, lines and symbols must stand out against a photograph.

QColor asQColor(cv::Vec3b colour, double opacity = 1) {
    return {colour[0], colour[1], colour[2], qRound(255 * opacity)};
}

void fillCells(QPainter& painter, const StitchSheet& sheet, cv::Rect area, double cover) {
    painter.setRenderHint(QPainter::Antialiasing, false); // It would leave seams.
    for (int y = area.y; y < area.br().y; ++y) {
        for (int first = area.x, end = first; first < area.br().x; first = end) {
            while (end < area.br().x && sheet.colours(y, end) == sheet.colours(y, first)) {
                ++end;
            }
            painter.fillRect(QRectF(first, y, end - first, 1), asQColor(sheet.colours(y, first), cover));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void ruleCells(QPainter& painter, int rows, cv::Rect area, double cellSize, double cover) {
    const auto rule = [&](int count, const QLineF& line) {
        const bool isHeavy = count % cellsBetweenHeavyLines == 0;
        const QColor ink =
            cover < leastOpaqueCover ? QColor(255, 255, 255, isHeavy ? 235 : 150) : QColor(0, 0, 0, isHeavy ? 150 : 60);
        painter.setPen(QPen(ink, std::min(0.06, 1 / cellSize)));
        painter.drawLine(line);
    };
    for (int x = area.x; x <= area.br().x; ++x) {
        rule(x, QLineF(x, area.y, x, area.br().y));
    }
    for (int y = area.y; y <= area.br().y; ++y) {
        rule(rows - y, QLineF(area.x, y, area.br().x, y));
    }
}

bool isDarkGround(cv::Vec3b ground) {
    return qGray(ground[0], ground[1], ground[2]) < 110;
}

void paintSymbol(QPainter& painter, const StitchSymbol& symbol, bool isOnDark, double cover) {
    QColor ink = isOnDark ? QColor(Qt::white) : QColor(0x1B, 0x22, 0x2A);
    ink.setAlphaF(symbol.isFaint ? 0.3F : 1);
    if (cover < leastOpaqueCover && !symbol.isFaint) {
        painter.strokePath(symbol.strokes, QPen(isOnDark ? Qt::black : Qt::white, 0.18, Qt::SolidLine, Qt::RoundCap));
    }
    painter.strokePath(symbol.strokes, QPen(ink, 0.085, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(symbol.fills, ink);
}

void paintMark(QPainter& painter, StitchMark mark) {
    const QRectF frame(0.07, 0.07, 0.86, 0.86);
    const auto corner = [&](const QPolygonF& triangle, const QColor& colour) {
        painter.setPen(QPen(Qt::white, 0.035));
        painter.setBrush(colour);
        painter.drawPolygon(triangle);
    };
    painter.setBrush(Qt::NoBrush);
    if (mark == StitchMark::Fault) {
        painter.setPen(QPen(QColor(0xC8, 0x10, 0x10), 0.14, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
    } else if (mark == StitchMark::Guessed) {
        painter.setPen(QPen(Qt::white, 0.035));
        painter.setBrush(QColor(0x1B, 0x4F, 0xC8));
        painter.drawEllipse(QPointF(0.83, 0.5), 0.115, 0.115);
    } else if (mark == StitchMark::Doubtful) {
        corner(QList<QPointF>{{0.58, 0.02}, {0.98, 0.02}, {0.98, 0.42}}, QColor(0xD9, 0x6A, 0x00));
    } else if (mark == StitchMark::Repaired) {
        corner(QList<QPointF>{{0.02, 0.02}, {0.42, 0.02}, {0.02, 0.42}}, QColor(0x6A, 0x1B, 0x9A));
    }
}

/// Into the unit square.
void paintCell(QPainter& painter, const StitchSheet& sheet, cv::Point cell, double cover) {
    paintSymbol(painter, sheet.symbols[sheet.cells(cell)], isDarkGround(sheet.colours(cell)), cover);
    paintMark(painter, StitchMark{sheet.marks(cell)});
}

/// The symbols and marks as one picture, with each kind of cell drawn once. Stroking thousands would stall the window.
QImage stamped(const StitchSheet& sheet, cv::Rect area, double cover, int side) {
    QImage whole(QSize(area.width, area.height) * side, QImage::Format_ARGB32_Premultiplied);
    std::map<std::tuple<uchar, uchar, bool>, QImage> stamps;
    for (int index = 0; index < area.area(); ++index) {
        const cv::Point place(index % area.width, index / area.width);
        const cv::Point cell = area.tl() + place;
        QImage& stamp = stamps[{sheet.cells(cell), sheet.marks(cell), isDarkGround(sheet.colours(cell))}];
        if (stamp.isNull()) {
            stamp = QImage(side, side, whole.format());
            stamp.fill(Qt::transparent);
            QPainter painter(&stamp);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.scale(side, side);
            paintCell(painter, sheet, cell, cover);
        }
        for (int line = 0; line < side; ++line) {
            std::copy_n(stamp.constScanLine(line), stamp.bytesPerLine(),
                        whole.scanLine(place.y * side + line) + place.x * stamp.bytesPerLine());
        }
    }
    return whole;
}

/// Every number, or every 2nd, 5th, 10th and so on, so that each has `room`.
int numberingStep(double cellSize, double room) {
    for (const int step : {1, 2, 5, 10, 20, 50, 100}) {
        if (step * cellSize >= room) {
            return step;
        }
    }
    return 200;
}

} // namespace

void paintStitches(QPainter& painter, const StitchSheet& sheet, cv::Rect area, double cover) {
    constexpr double smallestDetailedCell = 6;
    area &= sheet.bounds();
    const QTransform toDevice = painter.worldTransform();
    const double cellSize = toDevice.map(QLineF(area.x, area.y, area.x + 1, area.y)).length();
    painter.save();
    fillCells(painter, sheet, area, cover);
    if (cellSize >= smallestDetailedCell) {
        ruleCells(painter, sheet.cells.rows, area, cellSize, cover);
    }
    constexpr double largestStampedCell = 24;
    const bool isDetailed = cellSize >= smallestDetailedCell && !area.empty();
    if (isDetailed && cellSize < largestStampedCell && painter.paintEngine()->type() == QPaintEngine::Raster) {
        const int side = qCeil(cellSize * painter.device()->devicePixelRatioF());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(QRectF(area.x, area.y, area.width, area.height), stamped(sheet, area, cover, side));
    } else if (isDetailed) {
        for (int index = 0; index < area.area(); ++index) {
            const cv::Point cell = area.tl() + cv::Point(index % area.width, index / area.width);
            painter.setWorldTransform(QTransform::fromTranslate(cell.x, cell.y) * toDevice);
            paintCell(painter, sheet, cell, cover);
        }
    }
    painter.restore();
}

void paintStitchNumbers(QPainter& painter, cv::Size grid, cv::Rect area, const QTransform& toPainter, QRectF frame) {
    const QFontMetricsF metrics(painter.font());
    const double width = metrics.horizontalAdvance(QString::number(std::max(grid.width, grid.height))) + 3;
    const int waleStep = numberingStep(toPainter.m11(), width);
    const int courseStep = numberingStep(toPainter.m22(), metrics.height());
    for (int wale = area.x + 1; wale <= area.br().x; ++wale) {
        if (const double x = toPainter.map(QPointF(wale - 0.5, 0)).x(); wale % waleStep == 0 && x < frame.right()) {
            painter.drawText(QRectF(x - width, frame.bottom() + 2, 2 * width, metrics.height()), Qt::AlignCenter,
                             QString::number(wale));
        }
    }
    for (int row = area.y; row < area.br().y; ++row) {
        const int course = grid.height - row;
        if (const double y = toPainter.map(QPointF(0, row + 0.5)).y(); course % courseStep == 0 && y < frame.bottom()) {
            painter.drawText(QRectF(frame.right() + 4, y - metrics.height(), 2 * width, 2 * metrics.height()),
                             Qt::AlignVCenter, QString::number(course));
        }
    }
}

StitchSheet singleStitch(const StitchSymbol& symbol, const cv::Vec3b& colour, StitchMark mark) {
    return {{symbol}, cv::Mat1b::zeros(1, 1), cv::Mat3b(1, 1, colour), cv::Mat1b(1, 1, static_cast<uchar>(mark))};
}

QIcon iconOf(const StitchSheet& single) {
    constexpr int side = 48;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(side, side);
    paintStitches(painter, single, single.bounds());
    painter.end();
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected); // A style would tint it, and the colour is the point.
    return result;
}

} // namespace pickglass
