#pragma once

#include "app/pages/knitting/chart_session.h"
#include "widgets/tables.h"

class QComboBox;
class QLabel;
class QStackedLayout;

namespace pickglass::knitting {

struct ChartScores;

/// Measures the machine's charts against those that people have confirmed. This is the side panel.
class ChartEvaluation : public QWidget {
    Q_OBJECT

public:
    explicit ChartEvaluation(Workspace& workspace);

    /// The scores of each stitch and the confusion matrix. The caller places it, and so owns it.
    [[nodiscard]] QWidget* tables() const { return tables_; }

signals:
    void patchChosen(const pickglass::Patch& patch);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeTables();
    void evaluate();
    void showScores(const ChartScores& scores);
    void showStitches(const ChartScores& scores);

    Workspace& workspace_;
    Preview scorer_{this};
    std::vector<Patch> listed_;
    TextTable figures_;
    TextTable patches_;
    TextTable stitches_;
    TextTable matrix_;
    QComboBox* labelSet_;
    QLabel* scope_;
    QWidget* tables_;
    QStackedLayout* stack_;
};

} // namespace pickglass::knitting
