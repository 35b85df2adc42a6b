#include "widgets/canvas/pyramid.h"

#include "engine/core/picture.h"

#include <opencv2/imgproc.hpp>

#include <QPainter>

namespace pickglass {

Pyramid::Pyramid(const cv::Mat& picture, const Progress& progress) : levels_{toEightBits(picture)} {
    while (std::max(levels_.back().cols, levels_.back().rows) > 256) {
        progress.throwIfCancelled();
        cv::Mat half;
        cv::resize(levels_.back(), half, (levels_.back().size() + cv::Size(1, 1)) / 2, 0, 0, cv::INTER_LINEAR);
        levels_.push_back(half);
    }
}

void Pyramid::paint(QPainter& painter, const Viewport& viewport, const QList<QRgb>& colours) const {
    if (isEmpty()) {
        return;
    }
    const double widthOnScreen = viewport.pictureSize.width() * viewport.zoom * painter.device()->devicePixelRatioF();
    auto level = levels_.begin();
    while (level + 1 != levels_.end() && (level + 1)->cols >= 0.8 * widthOnScreen) {
        ++level;
    }
    const QTransform toWidget =
        QTransform::fromScale(viewport.pictureSize.width() / level->cols, viewport.pictureSize.height() / level->rows) *
        viewport.toWidget();
    const QRect shown =
        toWidget.inverted().mapRect(QRectF({}, viewport.widgetSize)).toAlignedRect().adjusted(-1, -1, 1, 1) &
        QRect(0, 0, level->cols, level->rows);
    if (shown.isEmpty()) {
        return;
    }
    const cv::Mat part = (*level)(cv::Rect(shown.x(), shown.y(), shown.width(), shown.height()));
    QImage image = asQImage(part);
    if (!colours.isEmpty()) {
        image = QImage(part.data, part.cols, part.rows, static_cast<qsizetype>(part.step), QImage::Format_Indexed8);
        image.setColorTable(colours);
    }
    // Close up, the photograph's own pixels are what an inspector wants to see.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          viewport.zoom < 4 || level->cols < viewport.pictureSize.width());
    painter.drawImage(
        toWidget.mapRect(QRectF(shown)),
        image.convertToFormat(colours.isEmpty() ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied));
}

QImage asQImage(const cv::Mat& picture) {
    return {static_cast<const uchar*>(picture.data), picture.cols, picture.rows, static_cast<qsizetype>(picture.step),
            picture.channels() == 1 ? QImage::Format_Grayscale8 : QImage::Format_RGB888};
}

} // namespace pickglass
