#pragma once

#include "app/pages/pilling/session/session_desk.h"
#include "widgets/tables.h"

class QLabel;
class QPushButton;

namespace pickglass {
class GradePlot;
}

namespace pickglass::pilling {

/// The verdict, means, plot and agreement of the open session.
class SessionResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit SessionResultsPanel(SessionDesk& desk);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showResults();

    SessionDesk& desk_;
    TextTable stages_;
    TextTable agreement_;
    QLabel* verdict_;
    QLabel* detail_;
    GradePlot* plot_;
    QTableView* stageView_;
    QTableView* agreementView_;
    QPushButton* report_;
};

} // namespace pickglass::pilling
