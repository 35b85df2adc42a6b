#pragma once

#include "app/pages/pilling/pills/pill_layer.h"
#include "app/workspace/analysis_jobs.h"
#include "app/workspace/specimen_view.h"
#include "widgets/tables.h"

class QPushButton;

namespace pickglass::pilling {

/// The pills of the specimen on show, on the canvas and in figures. They are hidden for as long as the suggestion is.
class PillsPanel : public QWidget {
    Q_OBJECT

public:
    PillsPanel(Workspace& workspace, const AnalysisJobs& jobs, SpecimenView& view);

    /// Of the run that counts; null while there is none, or it loads.
    [[nodiscard]] const Site* site() const { return grading_ ? &grading_->site : nullptr; }
    void addActionsTo(const Menus& menus);

signals:
    void siteChanged();

private:
    void loadRun();
    void showResult();
    void showFigures(const PillField& corrected, bool isCorrected);
    [[nodiscard]] AnalysisJobs::Absence untried() const;
    void reveal();
    void correct(QPointF centre, double radius);

    Workspace& workspace_;
    const AnalysisJobs& jobs_;
    SpecimenView& view_;
    std::optional<Id<Run>> loadedRun_;
    std::optional<Grading> grading_;
    PillLayer layer_;
    Preview loader_{this};
    TextTable figures_;
    QLabel* heading_;
    QLabel* detail_;
    QLabel* doubts_;
    QPushButton* reveal_;
    QTableView* table_;
    QAction* correct_;
};

} // namespace pickglass::pilling
