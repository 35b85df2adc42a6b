#pragma once

#include "app/pages/knitting/chart_session.h"
#include "widgets/canvas/canvas.h"
#include "widgets/stitches/stitch_sheet.h"

namespace pickglass::knitting {

QPolygonF outlineOf(const Patch& patch);

/// The outlines of a sheet's patches on its photograph, and over the chosen one, its grid and chart.
class PatchLayer : public QObject, public CanvasLayer {
    Q_OBJECT

public:
    PatchLayer(ChartSession& session, Canvas& canvas);

    void paint(QPainter& painter, const Viewport& viewport) const override;

private:
    void refresh();
    void chooseAt(QPointF at);
    void paintChart(QPainter& painter, const Viewport& viewport) const;

    ChartSession& session_;
    Canvas& canvas_;
    std::vector<Patch> patches_;
    StitchSheet sheet_;
};

} // namespace pickglass::knitting
