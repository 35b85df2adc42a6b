#pragma once

#include "app/truth/mask_versions.h"
#include "app/workspace/analysis_page.h"

class QActionGroup;
class QSpinBox;
class QToolBar;

namespace pickglass {

class ClassList;
class SpecimenView;

/// The mask editor's tools, classes and versions. The mask lies over the canvas while the panel is visible.
class AnnotationPanel : public QWidget {
    Q_OBJECT

public:
    AnnotationPanel(Workspace& workspace, const MaskAnalysis& analysis, SpecimenView& view);

    /// The keys that take up a tool. They work from anywhere on the page.
    [[nodiscard]] const QList<QAction*>& toolActions() const { return tools_; }

signals:
    /// A tool was taken up, and the panel should come to the front.
    void wanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeTools();
    void makeKeys();
    [[nodiscard]] bool holdsTool() const { return std::ranges::any_of(tools_, &QAction::isChecked); }

    Workspace& workspace_;
    SpecimenView& view_;
    MaskEditor editor_{this};
    MaskVersions versions_;
    ClassList* classes_;
    QSpinBox* width_;
    QSpinBox* tolerance_;
    QList<QAction*> tools_;
};

} // namespace pickglass
