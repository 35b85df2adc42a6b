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
    for (const Mark& mark : view.marks) {
        QPolygonF outline;
        for (const cv::Point point : mark.outline) {
            outline << frame.topLeft() + zoom * QPointF(point.x - view.area.x + 0.5, point.y - view.area.y + 0.5);
        }
        const QRectF box = outline.boundingRect();
        painter.setPen(QPen(markInk, 1));
        painter.setBrush(Qt::NoBrush);
        if (std::max(box.width(), box.height()) < 8) {
            painter.drawEllipse(box.center(), 6, 6);
        } else {
            painter.drawPolygon(outline);
        }
        paintLabel(painter, box.topLeft() - QPointF(8, 18), mark.label, markInk, frame);
    }
}

} // namespace

Drawing photograph(const cv::Mat& picture, const std::optional<Scale>& scale, const std::vector<Mark>& marks,
                   double tallest) {
    const QSizeF size = QSizeF(picture.cols, picture.rows).scaled(textWidth, tallest, Qt::KeepAspectRatio);
    const View view = viewOf(picture, {{}, picture.size()}, std::max(size.width(), size.height()), marks);
    constexpr double barHeight = 16;
    return {size.height() + (scale ? barHeight : 0), [=](QPainter& painter, const QRectF& area) {
                paintView(painter, {area.topLeft(), size}, view);
                if (scale) {
                    const double unitsPerMm = scale->pixelsPerMm * size.width() / view.area.width;
                    const double mm = roundLengthUpTo(100 / unitsPerMm);
                    const QRectF bar(area.left(), area.bottom() - barHeight / 2, mm * unitsPerMm, 2);
                    painter.fillRect(bar, faintInk);
                    painter.setPen(faintInk);
                    painter.drawText(bar.topRight() + QPointF(6, 4), Text::tr("%L1 mm").arg(mm));
                }
            }};
}

Drawing closeUps(const cv::Mat& picture, const std::vector<Mark>& marks) {
    constexpr int most = 5;
    constexpr double gap = 6;
    constexpr double side = (textWidth - (most - 1) * gap) / most;
    std::vector<View> views;
    for (size_t index = 0; index < std::min<size_t>(most, marks.size()); ++index) {
        const cv::Rect box = cv::boundingRect(marks[index].outline);
        const int span = std::max(96, 3 * std::max(box.width, box.height) / 2);
        const cv::Size size(std::min(span, picture.cols), std::min(span, picture.rows));
        const cv::Point corner = (box.tl() + box.br() - cv::Point(size)) / 2;
        const cv::Point inside(std::clamp(corner.x, 0, picture.cols - size.width),
                               std::clamp(corner.y, 0, picture.rows - size.height));
        views.push_back(viewOf(picture, {inside, size}, side, {marks[index]}));
    }
    return {side, [views](QPainter& painter, const QRectF& area) {
                for (QPointF corner = area.topLeft(); const View& view : views) {
                    paintView(
                        painter,
                        {corner, QSizeF(view.area.width, view.area.height).scaled(side, side, Qt::KeepAspectRatio)},
                        view);
                    corner.rx() += side + gap;
                }
            }};
}

} // namespace pickglass::report
