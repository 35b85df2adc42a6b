#pragma once

#include "engine/core/progress.h"
#include "widgets/canvas/viewport.h"

#include <opencv2/core/mat.hpp>

#include <QImage>

#include <vector>

class QPainter;

namespace pickglass {

/// A picture at full, half, quarter size and so on, so that painting costs the same at any zoom and any size.
/// Building one is slow and belongs on another thread; copying one is cheap.
class Pyramid {
public:
    Pyramid() = default;
    explicit Pyramid(const cv::Mat& picture, const Progress& progress = {});

    /// Of a mask of class numbers, which it shares. The highest number wins, so that no thin line vanishes.
    static Pyramid ofClasses(const cv::Mat1b& mask, const Progress& progress = {});
    /// Call it after changing that mask.
    void refreshClasses(cv::Rect area);

    [[nodiscard]] bool isEmpty() const { return levels_.empty(); }
    [[nodiscard]] const cv::Mat& fullSize() const { return levels_.front(); }

    /// Stretches it over the viewport's picture. With `colours`, its grey values are indices into them.
    void paint(QPainter& painter, const Viewport& viewport, const QList<QRgb>& colours = {}) const;

private:
    std::vector<cv::Mat> levels_;
};

/// A view of an 8-bit grey or RGB picture, which must outlive it.
QImage asQImage(const cv::Mat& picture);

} // namespace pickglass
