#pragma once

#include "app/pages/knitting/chart_session.h"
#include "app/workspace/specimen_view.h"

class QSpinBox;

namespace pickglass {
class CornerTool;
}

namespace pickglass::knitting {

/// Marks, turns and removes patches on the photograph, and holds the chosen one's wales and courses.
class PatchPanel : public QWidget {
    Q_OBJECT

public:
    PatchPanel(ChartSession& session, SpecimenView& view);

    void addActionsTo(const Menus& menus);

private:
    void makeActions();
    void refresh();
    /// Reports why not, if these cannot be a patch's corners.
    std::optional<PatchCorners> checked(const QPolygonF& outline);
    void mark(const QPolygonF& outline);
    /// Counts the patch's wales and courses in the background, and then saves it.
    void estimateAndSave(const QString& text, const Patch& patch);
    void change(const QString& text, const std::function<void(Patch&)>& apply);

    ChartSession& session_;
    Workspace& workspace_;
    SpecimenView& view_;
    CornerTool* tool_;
    QSpinBox* wales_;
    QSpinBox* courses_;
    QAction* mark_ = nullptr;
    QList<QAction*> patchActions_;
};

} // namespace pickglass::knitting
