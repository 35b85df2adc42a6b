#pragma once

#include "engine/evaluation/scores.h"
#include "engine/project/specimen.h"
#include "widgets/tables.h"

#include <QSortFilterProxyModel>

namespace pickglass {

class CurvePlot;

/// How each of one or two settings did on a specimen.
struct SpecimenTrials {
    Specimen specimen;
    std::vector<evaluation::Trial> bySetting;
};

/// The outcome of an evaluation: totals side by side, a table of specimens with the worst first, and the curve.
class TrialResults : public QWidget {
    Q_OBJECT

public:
    explicit TrialResults(QWidget* parent = nullptr);

    /// `sensitivities` are those that the settings had; they get a dot.
    void setTrials(std::vector<SpecimenTrials> trials, const std::vector<int>& sensitivities);
    static QString settingName(int setting) { return setting == 0 ? tr("A") : tr("B"); }

signals:
    void specimenChosen(pickglass::Id<pickglass::Specimen> id);
    void sensitivityPicked(int setting, int sensitivity);

private:
    void fillSpecimens();
    void fillTotals();
    void drawCurves();

    std::vector<SpecimenTrials> trials_;
    std::vector<evaluation::TrialTotals> totals_;
    std::vector<int> marked_;
    TextTable totalsModel_;
    TextTable specimensModel_;
    QSortFilterProxyModel sorted_;
    QTableView* specimens_;
    CurvePlot* curve_;
};

} // namespace pickglass
