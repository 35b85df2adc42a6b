#pragma once

#include "app/workspace/analysis_page.h"
#include "engine/defects/options.h"

#include <set>

class QPushButton;

namespace pickglass {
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

    [[nodiscard]] const Run* currentRun() const;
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
    std::multiset<Id<Specimen>> inHand_; ///< Those that a job has yet to inspect.

    SpecimenView* view_;
    EvidencePanel* evidence_;
    ResultPanel* result_;
    SettingsForm* form_;
    QPushButton* inspectButton_;
    TruthTabs* tabs_ = nullptr;
    QAction* inspectSelected_ = nullptr;
    QAction* inspectRest_ = nullptr;
    QAction* rollSheets_ = nullptr;
};

} // namespace pickglass::defects
