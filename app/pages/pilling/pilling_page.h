#pragma once

#include "app/workspace/analysis_page.h"
#include "engine/pilling/options.h"

class QStackedWidget;

namespace pickglass {
class AnalysisJobs;
class EmptyState;
class LinkedCanvases;
class SpecimenView;
} // namespace pickglass

namespace pickglass::pilling {

class ComparisonStrip;
class GraderChooser;
class PillsPanel;
class SessionDesk;
class TrayPanel;

PageKind pillingPageKind();

class PillingPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit PillingPage(Workspace& workspace);

    [[nodiscard]] QString key() const override;
    [[nodiscard]] SpecimenStatus status(const Specimen& specimen) const override;
    [[nodiscard]] bool needsAnalysis(Project& project, const Specimen& specimen) const override;
    void analyse(const SpecimenIds& ids) override;
    void takeDemo(const SpecimenIds& ids) override;
    [[nodiscard]] ReportSubject reportOn(const SpecimenIds& ids) const override;
    [[nodiscard]] ResultsTable resultsTable() const override;
    void addActionsTo(const Menus& menus) override;

private:
    QWidget* makePictures();
    QWidget* makeSidePanel();
    void makeActions();
    void showDesk();
    void measureIfNew(SpecimenIds ids);
    void openGraders();

    Workspace& workspace_;
    GradingOptions options_;
    AnalysisJobs* jobs_;
    SessionDesk* desk_;
    SpecimenView* view_;
    LinkedCanvases* links_;
    ComparisonStrip* comparison_;
    TrayPanel* tray_;
    PillsPanel* pills_;
    GraderChooser* grader_;

    QStackedWidget* shown_;
    EmptyState* noPhotograph_;
    QAction* graders_ = nullptr;
    QList<QAction*> tabActions_;
};

} // namespace pickglass::pilling
