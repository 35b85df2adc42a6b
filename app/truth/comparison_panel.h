#pragma once

#include "app/truth/mask_analysis.h"
#include "app/workspace/workspace.h"
#include "widgets/canvas/canvas.h"
#include "widgets/tables.h"

class QLabel;

namespace pickglass {

/// The run that counts against the specimen's truth: the figures, and while it is visible, colours on the cloth.
class ComparisonPanel : public QWidget, private CanvasLayer {
    Q_OBJECT

public:
    ComparisonPanel(Workspace& workspace, MaskAnalysis analysis, Canvas& canvas);

signals:
    void selectionWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void paint(QPainter& painter, const Viewport& viewport) const override;
    void refresh();
    void compare(const Specimen& specimen, const Run& run, const Annotation& truth);

    Workspace& workspace_;
    MaskAnalysis analysis_;
    Canvas& canvas_;
    TextTable figures_;
    QLabel* state_;
    QWidget* details_;
    Pyramid outcomes_;
    Preview comparer_{this};
};

} // namespace pickglass
