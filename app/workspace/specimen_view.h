#pragma once

#include "app/workspace/analysis_page.h"
#include "widgets/canvas/canvas.h"

class QActionGroup;
class QLabel;
class QStackedLayout;
class QToolBar;

namespace pickglass {

class DragTool;
class EmptyState;

/// The current specimen on a canvas, with the tools that every page shares: zoom, region, scale and overlay opacity.
class SpecimenView : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    explicit SpecimenView(Workspace& workspace, QWidget* parent = nullptr);

    Canvas& canvas() { return *canvas_; }
    /// Another rendering of the current specimen; an empty one brings back its picture.
    void showInstead(Pyramid picture);
    /// For a page's own switches.
    void addOverlayAction(QAction* action);
    /// Makes `action` choose `tool`, of which one is in hand at a time. `hint` says how to use it.
    QAction* registerTool(QAction* action, CanvasTool* tool, const QString& hint);
    /// Beside the shared tools.
    void addToToolBar(QAction* tool);
    void putToolDown();
    void addActionsTo(const Menus& menus);

private:
    void paint(QPainter& painter, const Viewport& viewport) const override;
    void makeTools();
    void makeViewControls();
    void showSpecimen();
    void showCaption();
    void setRegion(QLineF diagonal);
    void calibrate(QLineF line);

    Workspace& workspace_;
    std::optional<Id<Specimen>> shown_;
    Pyramid instead_;
    Canvas* canvas_;
    EmptyState* emptyState_;
    QStackedLayout* stack_;
    QToolBar* toolBar_;
    QLabel* caption_;
    QLabel* zoom_;
    QActionGroup* tools_;
    DragTool* regionTool_;
    DragTool* rulerTool_;
    QAction* clearRegion_ = nullptr;
    QAction* clearScale_ = nullptr;
    QList<QAction*> specimenActions_;
    QList<QAction*> viewActions_;
};

} // namespace pickglass
