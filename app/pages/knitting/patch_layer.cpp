#include "app/pages/knitting/patch_layer.h"

#include "app/pages/knitting/stitch_styles.h"
#include "widgets/canvas/marks.h"

#include <QPainter>

namespace pickglass::knitting {

QPolygonF outlineOf(const Patch& patch) {
    QPolygonF outline;
    for (const cv::Point2f corner : patch.corners) {
        outline << QPointF(corner.x, corner.y);
    }
    return outline;
}

PatchLayer::PatchLayer(ChartSession& session, Canvas& canvas) : QObject(&canvas), session_(session), canvas_(canvas) {
    canvas.addOverlay(this);
    connect(&session, &ChartSession::changed, this, &PatchLayer::refresh);
    connect(&canvas, &Canvas::clicked, this, &PatchLayer::chooseAt);
    refresh();
}

void PatchLayer::refresh() {
    const std::optional<Patch>& patch = session_.patch();
    patches_ = patch ? patchesOf(session_.workspace().project(), patch->specimen) : std::vector<Patch>();
    if (patch) { // Without a chart that fits, the bare grid shows whether the counts are right.
        const bool fits = session_.chart().size() == patch->grid();
        sheet_ = fits ? sheetOf(session_.chart(), session_.faults(), {}) : sheetOf(Chart(patch->grid()), {}, {});
    }
    canvas_.update();
}

void PatchLayer::chooseAt(QPointF at) {
    const auto found = std::ranges::find_if(
        patches_, [at](const Patch& patch) { return outlineOf(patch).containsPoint(at, Qt::OddEvenFill); });
    if (found != patches_.end()) {
        session_.choosePatch(found->id);
    }
}

void PatchLayer::paintChart(QPainter& painter, const Viewport& viewport) const {
    constexpr double cover = 0.22;
    QTransform toPicture;
    if (!QTransform::quadToQuad(QPolygonF(toQt(sheet_.bounds())).first(4), outlineOf(*session_.patch()), toPicture)) {
        return;
    }
    const QRect shown = toPicture.inverted()
                            .map(outlineOf(*session_.patch()).intersected(viewport.visible()))
                            .boundingRect()
                            .toAlignedRect();
    painter.setTransform(toPicture * viewport.toWidget());
    paintStitches(painter, sheet_, {shown.x(), shown.y(), shown.width(), shown.height()}, cover);
    painter.resetTransform();
}

void PatchLayer::paint(QPainter& painter, const Viewport& viewport) const {
    for (const Patch& patch : patches_) {
        const bool isChosen = patch.id == session_.patch()->id;
        if (isChosen) {
            paintChart(painter, viewport);
        }
        const QColor colour = isChosen ? QColor(0x19E0F0) : QColor(Qt::white);
        const QPolygonF outline = viewport.toWidget().map(outlineOf(patch));
        QPainterPath path;
        path.addPolygon(outline);
        path.closeSubpath();
        paintEdgedPath(painter, path, colour);
        paintTag(painter, outline.front() - QPointF(0, 3), tr("%1, top left").arg(patch.name), colour);
    }
}

} // namespace pickglass::knitting
