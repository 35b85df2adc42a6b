#include "widgets/canvas/pyramid.h"

#include "engine/core/picture.h"

#include <opencv2/imgproc.hpp>

#include <QPainter>

namespace pickglass {

namespace {

constexpr int smallestLevel = 256;

cv::Size halfOf(cv::Size size) {
    return (size + cv::Size(1, 1)) / 2;
}

/// Returns the area of `half` that was renewed.
cv::Rect halveClasses(const cv::Mat1b& full, cv::Mat1b half, cv::Rect area) {
    const cv::Rect halved(cv::Point(area.x / 2, area.y / 2), cv::Point(halfOf(cv::Size(area.br()))));
    const int wholePairs = std::min(halved.br().x, full.cols / 2);
    for (int y = halved.y; y < halved.br().y; ++y) {
        const uchar* upper = full[2 * y];
        const uchar* lower = full[std::min(2 * y + 1, full.rows - 1)];
        uchar* row = half[y];
        for (int x = halved.x; x < wholePairs; ++x) {
            row[x] = std::max(std::max(upper[2 * x], upper[2 * x + 1]), std::max(lower[2 * x], lower[2 * x + 1]));
        }
        if (wholePairs < halved.br().x) {
            row[wholePairs] = std::max(upper[2 * wholePairs], lower[2 * wholePairs]);
        }
    }
    return halved;
}

} // namespace

Pyramid Pyramid::ofClasses(const cv::Mat1b& mask, const Progress& progress) {
    Pyramid pyramid;
    for (pyramid.levels_ = {mask};
         std::max(pyramid.levels_.back().cols, pyramid.levels_.back().rows) > smallestLevel;) {
        pyramid.levels_.emplace_back(halfOf(pyramid.levels_.back().size()), CV_8U);
    }
    progress.throwIfCancelled();
    pyramid.refreshClasses({{}, mask.size()});
    return pyramid;
}

void Pyramid::refreshClasses(cv::Rect area) {
    for (size_t level = 1; level < levels_.size(); ++level) {
        area = halveClasses(levels_[level - 1], levels_[level], area);
    }
}

Pyramid::Pyramid(const cv::Mat& picture, const Progress& progress) : levels_{toEightBits(picture)} {
    while (std::max(levels_.back().cols, levels_.back().rows) > smallestLevel) {
        progress.throwIfCancelled();
        cv::Mat half;
        cv::resize(levels_.back(), half, halfOf(levels_.back().size()), 0, 0, cv::INTER_LINEAR);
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
