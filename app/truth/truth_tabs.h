#pragma once

#include "app/truth/mask_analysis.h"
#include "app/workspace/analysis_page.h"

#include <QTabWidget>

namespace pickglass {

class AnnotationPanel;
class SettingsForm;
class SpecimenView;

/// The side panel of a page whose result is a mask: the page's own tab, then Annotate and Evaluate.
class TruthTabs : public QTabWidget {
    Q_OBJECT

public:
    /// `settings` are the page's; an evaluation starts from them and may change them.
    TruthTabs(Workspace& workspace, const MaskAnalysis& analysis, SpecimenView& view, QWidget* ownTab,
              const QString& ownTitle, SettingsForm& settings);

    void addActionsTo(const Menus& menus);

private:
    QList<QAction*> actions_;
    AnnotationPanel* annotation_;
};

} // namespace pickglass
