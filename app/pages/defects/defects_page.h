#pragma once

#include "app/pages/defects/result_layer.h"
#include "app/workspace/analysis_page.h"

class QPushButton;

namespace pickglass {
class ParameterForm;
class SpecimenView;
} // namespace pickglass

namespace pickglass::defects {

class EvidencePanel;
class ResultPanel;

PageKind defectsPageKind();

class DefectsPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit DefectsPage(Workspace& workspace);

    [[nodiscard]] SpecimenStatus status(const Specimen& specimen) const override;
    void analyse(const SpecimenIds& ids) override;
    void addActionsTo(const Menus& menus) override;

private:
    QWidget* makeSidePanel();
    void makeActions();
    void connectParts();

    [[nodiscard]] const Run* currentRun() const;
    /// Those of the run on show if it is the published method's, with any period that the form sets.
    [[nodiscard]] InspectionOptions evidenceOptions() const;
    void followWorkspace();
    void loadRun();
    void showInspection(std::shared_ptr<const ShownInspection> shown, const InspectionOptions& options, bool isStale);
    void selectDefect(std::optional<int> index);
    void previewCut(double height);
    void keepCut(double height);
    void usePeriod(Qt::Orientation direction, int period);

    Workspace& workspace_;
    InspectionOptions options_;
    ResultLayer layer_;
    Preview resultLoader_{this};
    std::optional<std::pair<Id<Run>, bool>> loadedRun_; ///< And whether it was stale.

    SpecimenView* view_;
    EvidencePanel* evidence_;
    ResultPanel* result_;
    ParameterForm* form_;
    QPushButton* inspectButton_;
    QAction* inspectSelected_ = nullptr;
    QAction* inspectRest_ = nullptr;
};

} // namespace pickglass::defects
