#pragma once

#include "app/workspace/analysis_page.h"
#include "engine/defects/options.h"

namespace pickglass {
class AnalysisJobs;
class SettingsForm;
class SpecimenView;
class TruthTabs;
} // namespace pickglass

namespace pickglass::defects {

class EvidencePanel;
class ResultPanel;

PageKind defectsPageKind();

class DefectsPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit DefectsPage(Workspace& workspace);

    [[nodiscard]] QString key() const override;
    [[nodiscard]] SpecimenStatus status(const Specimen& specimen) const override;
    void analyse(const SpecimenIds& ids) override;
    [[nodiscard]] ReportSubject reportOn(const SpecimenIds& ids) const override;
    [[nodiscard]] ResultsTable resultsTable() const override;
    void addActionsTo(const Menus& menus) override;

private:
    QWidget* makeSidePanel();
    void makeActions();
    void connectParts();

    /// Those of the run on show if it is the published method's, with any period that the form sets.
    [[nodiscard]] InspectionOptions evidenceOptions() const;
    void followWorkspace();
    void loadRun();
    void previewCut(double height);
    void keepCut(double height);
    void usePeriod(Qt::Orientation direction, int period);

    Workspace& workspace_;
    InspectionOptions options_;

    Preview resultLoader_{this};
    std::optional<Id<Run>> loadedRun_;
    AnalysisJobs* jobs_;
    SpecimenView* view_;
    EvidencePanel* evidence_;
    ResultPanel* result_;
    SettingsForm* form_;

    TruthTabs* tabs_ = nullptr;

    QAction* rollSheets_ = nullptr;
};

} // namespace pickglass::defects
