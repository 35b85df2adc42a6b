#include "engine/report/photograph.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "engine/report/strips.h"

#include <opencv2/imgproc.hpp>

#include <QPainter>

namespace pickglass::report {
namespace {

/// About 200 dpi on paper.
constexpr double pixelsPerUnit = 2.1;
constexpr double closeUpSide = 124;
constexpr double gapBetweenViews = 6;
constexpr double barHeight = 16;
const QColor markInk(0xFF, 0x3B, 0x30);

struct View {
    QByteArray jpeg;
    cv::Rect area; ///< Of the photograph.
    std::vector<Mark> marks;
};

View viewOf(const cv::Mat& picture, cv::Rect area, double longestSide, std::vector<Mark> marks) {
    return {io::encodeJpeg(toEightBits(shrinkToFit(picture(area), cvCeil(pixelsPerUnit * longestSide)))), area,
            std::move(marks)};
}

void paintLabel(QPainter& painter, QPointF corner, const QString& text, const QColor& ground, const QRectF& within) {
    QRectF plate(corner, QSizeF(painter.fontMetrics().horizontalAdvance(text) + 8, 14));
    plate.moveTopLeft({std::max(within.left(), std::min(corner.x(), within.right() - plate.width())),
                       std::max(corner.y(), within.top())});
    painter.fillRect(plate, ground);
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintView(QPainter& painter, const QRectF& frame, const View& view) {
    const cv::Mat pixels = io::decodeStoredPicture(view.jpeg);
    painter.drawImage(frame, QImage(pixels.data, pixels.cols, pixels.rows, static_cast<qsizetype>(pixels.step),
                                    pixels.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
                                 .convertToFormat(QImage::Format_RGB32));
    const double zoom = frame.width() / view.area.width;
    const auto onPage = [&](const std::vector<cv::Point>& points) {
        QPolygonF polygon;
        for (const cv::Point point : points) {
            polygon << frame.topLeft() + zoom * QPointF(point.x - view.area.x + 0.5, point.y - view.area.y + 0.5);
        }
        return polygon;
    };
    for (const Mark& mark : view.marks) {
        const QPolygonF outline = onPage(mark.outline);
        const QColor ink = mark.isFrame ? QColor(0x17708F) : markInk;
        const QRectF box = outline.boundingRect();
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(Qt::white, 1.9), QPen(ink, 0.9)}) { // The white shows on red cloth.
            painter.setPen(pen);
            if (std::max(box.width(), box.height()) < 8) {
                painter.drawEllipse(box.center(), 6, 6);
            } else {
                painter.drawPolygon(outline);
                std::ranges::for_each(mark.openings,
                                      [&](const auto& opening) { painter.drawPolygon(onPage(opening)); });
            }
        }
        const QPointF top = outline.isEmpty() ? box.topLeft() : *std::ranges::min_element(outline, {}, &QPointF::y);
        paintLabel(painter, top - QPointF(8, 18), mark.label, ink, frame);
    }
}

void paintScale(QPainter& painter, QPointF corner, double unitsPerMm) {
    const double mm = roundLengthUpTo(100 / unitsPerMm);
    const QRectF bar(corner + QPointF(0, barHeight / 2), QSizeF(mm * unitsPerMm, 2));
    painter.fillRect(bar, faintInk);
    painter.setPen(faintInk);
    painter.drawText(bar.topRight() + QPointF(6, 4), Text::tr("%L1 mm").arg(mm));
}

View closeUpOf(const cv::Mat& picture, const Mark& mark) {
    const cv::Rect box = cv::boundingRect(mark.outline);
    const int span = std::max(96, 3 * std::max(box.width, box.height) / 2);
    const cv::Size size(std::min(span, picture.cols), std::min(span, picture.rows));
    const cv::Point corner = (box.tl() + box.br() - cv::Point(size)) / 2;
    const cv::Point inside(std::clamp(corner.x, 0, picture.cols - size.width),
                           std::clamp(corner.y, 0, picture.rows - size.height));
    return viewOf(picture, {inside, size}, closeUpSide, {mark});
}

} // namespace

void addRegion(std::vector<Mark>& marks, std::optional<cv::Rect> region) {
    if (region) {
        marks.push_back({Text::tr("Region analysed"),
                         {region->tl(), {region->br().x, region->y}, region->br(), {region->x, region->br().y}},
                         {},
                         true});
    }
}

Drawing photograph(const cv::Mat& picture, const std::optional<Scale>& scale, const std::vector<Mark>& marks) {
    constexpr double pitch = closeUpSide + gapBetweenViews;
    constexpr size_t mostCloseUps = 4;
    const bool isStrip = picture.cols > 3 * picture.rows; // Then the close-ups go below it.
    const QSizeF size = QSizeF(picture.cols, picture.rows)
                            .scaled(isStrip ? textWidth : textWidth - 2 * pitch,
                                    marks.empty() ? pitch : pitch + closeUpSide, Qt::KeepAspectRatio);
    std::vector<std::pair<QRectF, View>> views{
        {{{}, size}, viewOf(picture, {{}, picture.size()}, std::max(size.width(), size.height()), marks)}};
    double height = size.height() + barHeight;
    for (int index = 0; index < static_cast<int>(std::min(mostCloseUps, marks.size())) && !marks[index].isFrame;
         ++index) {
        const View view = closeUpOf(picture, marks[index]);
        const int row = index / 2;
        const int column = index % 2;
        const QPointF corner = isStrip ? QPointF(index * pitch, size.height() + barHeight)
                                       : QPointF(size.width() + gapBetweenViews + column * pitch, row * pitch);
        views.emplace_back(
            QRectF(corner,
                   QSizeF(view.area.width, view.area.height).scaled(closeUpSide, closeUpSide, Qt::KeepAspectRatio)),
            view);
        height = std::max(height, views.back().first.bottom());
    }
    return {height, [views, scale, size, zoom = size.width() / picture.cols](QPainter& painter, const QRectF& area) {
                for (const auto& [frame, view] : views) {
                    paintView(painter, frame.translated(area.topLeft()), view);
                }
                if (scale) {
                    paintScale(painter, area.topLeft() + QPointF(0, size.height()), scale->pixelsPerMm * zoom);
                }
            }};
}

Drawing halfWidePhotograph(const cv::Mat& picture, const std::optional<Scale>& scale, const QString& caption) {
    const QSizeF size =
        QSizeF(picture.cols, picture.rows).scaled(textWidth / 2 - gapBetweenViews, 240, Qt::KeepAspectRatio);
    return {size.height() + 2 * barHeight,
            [=, view = viewOf(picture, {{}, picture.size()}, std::max(size.width(), size.height()), {})](
                QPainter& painter, const QRectF& area) {
                paintView(painter, {area.topLeft(), size}, view);
                painter.setPen(Qt::black);
                painter.drawText(area.topLeft() + QPointF(0, size.height() + barHeight - 3), caption);
                if (scale) {
                    paintScale(painter, area.topLeft() + QPointF(0, size.height() + barHeight),
                               scale->pixelsPerMm * size.width() / view.area.width);
                }
            }};
}

Drawing sideBySide(const Drawing& left, const Drawing& right) {
    return {std::max(left.height, right.height), [left, right](QPainter& painter, const QRectF& area) {
                left.paint(painter, area);
                if (right.paint) {
                    right.paint(painter, area.translated(textWidth / 2 + gapBetweenViews, 0));
                }
            }};
}

} // namespace pickglass::report
