#pragma once

#include "app/pages/defects/reviewed_defects.h"
#include "engine/defects/inspection.h"
#include "widgets/canvas/canvas.h"

#include <memory>

namespace pickglass::defects {

/// An inspection made ready to paint. Making it is slow, and belongs on another thread.
struct ShownInspection {
    ShownInspection(Inspection result, const Progress& progress);

    Inspection inspection;
    Pyramid heat;
    Pyramid cloth; ///< Empty if the whole picture was inspected.
    double inspectedShare = 1;
};

/// Paints an inspection: what was left out, the heat map and the numbered outlines.
class ResultLayer : public CanvasLayer {
public:
    std::shared_ptr<const ShownInspection> shown;
    std::vector<ReviewedDefect> defects;
    bool isVisible = true;
    bool showsHeat = false;
    std::optional<int> selected;

    void paint(QPainter& painter, const Viewport& viewport) const override;
    /// The smallest defect whose box comes within `reach` of a point.
    [[nodiscard]] std::optional<int> defectNear(QPointF point, double reach) const;
};

/// Lights up blocks of the published method.
class BlockLayer : public CanvasLayer {
public:
    std::vector<cv::Rect> blocks;
    std::optional<cv::Rect> section; ///< Where the plots' blocks lie, if that is not the whole crop.

    void paint(QPainter& painter, const Viewport& viewport) const override;
};

} // namespace pickglass::defects
