#include "app/pages/motifs/steering.h"

#include "app/workspace/specimen_view.h"
#include "engine/motifs/segmentation.h"
#include "widgets/actions.h"
#include "widgets/masks/mask_tools.h"

namespace pickglass::motifs {
namespace {

constexpr QLatin1StringView strokesKey("motif strokes");

} // namespace

Steering::Steering(Workspace& workspace, SpecimenView& view, QObject* parent)
    : QObject(parent), versions_(workspace, {strokesKey}, editor_) {
    versions_.setParent(this);
    editor_.setColours({0, qRgba(40, 230, 90, 220), qRgba(40, 130, 255, 220)});
    view.canvas().addOverlay(&editor_);
    const auto add = [&](QAction* action, Stroke stroke, const QString& hint) {
        auto* brush =
            new BrushTool(editor_, stroke == Stroke::None ? BrushTool::Effect::Erase : BrushTool::Effect::Paint);
        tools_ << view.registerTool(action, brush, hint);
        view.addToToolBar(action);
        const auto sizeBrush = [brush, stroke, &view] {
            brush->setWidth(std::max(1, qRound((stroke == Stroke::None ? 30 : 5) / view.canvas().viewport().zoom)));
        };
        connect(&view.canvas(), &Canvas::viewChanged, this, sizeBrush);
        connect(action, &QAction::triggered, this, [this, stroke, sizeBrush] {
            editor_.setClassInHand(static_cast<uchar>(stroke));
            sizeBrush();
        });
    };
    add(makeAction(this, "strokeMotif", tr("Stroke a M&otif"), "stroke-motif", Qt::Key_O), Stroke::Motif,
        tr("Draw a short stroke inside a motif that was missed."));
    add(makeAction(this, "strokeGround", tr("Stroke the &Ground"), "stroke-ground", Qt::Key_G), Stroke::Ground,
        tr("Draw a stroke on ground that was taken for a motif."));
    add(makeAction(this, "eraseStrokes", tr("Erase Strokes"), "eraser", Qt::SHIFT | Qt::Key_G), Stroke::None,
        tr("Drag over strokes to erase them."));

    connect(&editor_, &MaskEditor::needsRepaint, &view.canvas(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::currentChanged, &versions_, &MaskVersions::showOwn);
    connect(&workspace.project().annotations(), &AnnotationStore::painted, this, [this, &workspace](Id<Annotation> id) {
        if (workspace.project().annotations().records()[id].analysis == strokesKey) {
            emit changed();
        }
    });
}

MaskTiles Steering::strokesOn(Workspace& workspace, Id<Specimen> specimen) {
    AnnotationStore& store = workspace.project().annotations();
    const std::vector<Annotation> versions = store.versions(specimen, strokesKey);
    const auto own = std::ranges::find(versions, workspace.operatorName(), &Annotation::name);
    return own == versions.end() ? MaskTiles() : store.tiles(own->id);
}

void Steering::setActive(bool isActive) {
    versions_.showOwn();
    versions_.setActive(isActive);
    editor_.setVisible(isActive);
    for (QAction* tool : tools_) {
        tool->setEnabled(isActive);
    }
}

} // namespace pickglass::motifs
