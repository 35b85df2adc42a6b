#pragma once

#include <opencv2/core/types.hpp>

#include <QRectF>
#include <QTransform>

namespace pickglass {

/// Which part of a picture a canvas shows. In picture coordinates, pixel (0, 0) spans 0 to 1.
struct Viewport {
    QSizeF pictureSize;
    QSizeF widgetSize;
    QPointF centre;
    double zoom = 1; ///< Widget units to a pixel.

    [[nodiscard]] QTransform toWidget() const {
        return QTransform::fromTranslate(widgetSize.width() / 2, widgetSize.height() / 2)
            .scale(zoom, zoom)
            .translate(-centre.x(), -centre.y());
    }
    [[nodiscard]] QPointF toPicture(QPointF inWidget) const { return toWidget().inverted().map(inWidget); }
    [[nodiscard]] QRectF visible() const { return toWidget().inverted().mapRect(QRectF({}, widgetSize)); }
};

inline QRectF toQt(cv::Rect rect) {
    return QRect(rect.x, rect.y, rect.width, rect.height);
}

} // namespace pickglass
