#pragma once

#include "app/pages/knitting/chart_session.h"
#include "app/pages/knitting/patch_reading.h"
#include "app/workspace/analysis_jobs.h"
#include "app/workspace/analysis_page.h"

#include <QTimer>

#include <set>

class QLabel;
class QPushButton;

namespace pickglass {
class SettingsForm;
}

namespace pickglass::knitting {

/// The settings of a reading, the jobs that read, and what came of them.
class ReadingPanel : public QWidget {
    Q_OBJECT

public:
    /// Its actions are there for as long as `page` is on show.
    ReadingPanel(ChartSession& session, AnalysisPage& page);

    void read(const SpecimenIds& ids);
    void addActionsTo(const Menus& menus);

signals:
    void editWanted();
    void chartCompleted();

private:
    void makeActions();

    void readAgainAfterEdit();
    bool returnToEarlierRun(Id<Specimen> id);
    void completeOwnChart();
    void showTraining();
    void refresh();
    void showOutcome();

    ChartSession& session_;
    Workspace& workspace_;
    QWidget& page_;
    ReadingOptions options_;
    ModelLibrary* models_;
    SettingsForm* form_;

    QPushButton* editButton_;
    QPushButton* completeButton_;
    QLabel* heading_;
    QLabel* outcome_;
    QLabel* problem_;
    QAction* complete_ = nullptr;
    QAction* train_ = nullptr;
    QList<QAction*> actions_;
    AnalysisJobs jobs_{workspace_, this};

    std::set<Id<Specimen>> edited_;
    QTimer afterEdit_;
};

} // namespace pickglass::knitting
