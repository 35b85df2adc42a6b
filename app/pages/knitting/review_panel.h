#pragma once

#include "app/pages/knitting/chart_editor.h"
#include "widgets/tables.h"

class QPushButton;
class QToolButton;

namespace pickglass::knitting {

/// Beside the editor: the palette, what is left to look at, the faults, and confirming.
class ReviewPanel : public QWidget {
    Q_OBJECT

public:
    ReviewPanel(ChartSession& session, ChartEditor& editor);

    void showLabelSet(LabelSet set);
    void addActionsTo(const Menus& menus);

signals:
    void exportWanted();

private:
    QLayout* makeChoosers();
    QLayout* makeCounters();
    void refresh();
    void showState();

    ChartSession& session_;
    ChartEditor& editor_;
    QComboBox* labelSet_;
    QComboBox* yarnType_;
    std::map<StitchMark, QToolButton*> counters_;
    TextTable faults_;
    QTableView* faultTable_;
    QLabel* state_;
    QPushButton* confirmButton_;
    QPushButton* exportButton_;
    QAction* confirm_;
    QAction* withdraw_;
};

} // namespace pickglass::knitting
