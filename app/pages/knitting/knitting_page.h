#pragma once

#include "app/pages/knitting/chart_session.h"
#include "app/workspace/analysis_page.h"

class QComboBox;
class QTabWidget;

namespace pickglass {
class SpecimenView;
}

namespace pickglass::knitting {

class ChartEditor;
class ChartEvaluation;
class ChartImporter;
class PatchPanel;
class ReadingPanel;
class ReviewPanel;

PageKind knittingPageKind();

/// Three steps, each with its own view and side panel: read the photograph, edit the chart, evaluate.
class KnittingPage : public AnalysisPage {
    Q_OBJECT

public:
    explicit KnittingPage(Workspace& workspace);

    [[nodiscard]] QString key() const override;
    [[nodiscard]] SpecimenStatus status(const Specimen& specimen) const override;
    [[nodiscard]] bool needsAnalysis(Project& project, const Specimen& specimen) const override;
    void analyse(const SpecimenIds& ids) override;
    void takeDemo(const SpecimenIds& ids) override;
    [[nodiscard]] ReportSubject reportOn(const SpecimenIds& ids) const override;
    [[nodiscard]] ResultsTable resultsTable() const override;
    void adoptRun(Project& project, const Specimen& specimen, const JournalRun& run) const override;
    void addActionsTo(const Menus& menus) override;

private:
    enum Step { Read, Edit, Evaluate };

    QWidget* makeSidePanel();
    void makeActions();
    void refresh();

    Workspace& workspace_;
    ChartSession* session_;
    SpecimenView* view_;
    ChartEditor* editor_;
    PatchPanel* patches_;
    ReadingPanel* reading_;
    ReviewPanel* review_;
    ChartEvaluation* evaluation_;
    ChartImporter* importer_;
    QComboBox* patchChooser_;
    QTabWidget* steps_;
    QAction* blank_ = nullptr;
    QAction* export_ = nullptr;
    QList<QAction*> fileActions_;
    QList<QAction*> stepActions_;
};

} // namespace pickglass::knitting
