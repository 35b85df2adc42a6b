#include "app/truth/trial_results.h"

#include "engine/evaluation/figures.h"
#include "widgets/plots/curve_plot.h"

#include <QGridLayout>
#include <QHeaderView>

namespace pickglass {
namespace {

TextTable::Cell cellOf(const evaluation::Figure& figure) {
    return {figure.text(), figure.value.value_or(2)}; // No figure sorts after every share.
}

} // namespace

TrialResults::TrialResults(QWidget* parent)
    : QWidget(parent), specimens_(makeTable(&sorted_, -1)),
      curve_(new CurvePlot(tr("Found against false alarms"), tr("False alarms per picture. Click a point to use it"),
                           tr("Found, %"))) {
    sorted_.setSourceModel(&specimensModel_);
    sorted_.setSortRole(TextTable::sortRole);
    specimens_->setObjectName("trials");
    specimens_->setSortingEnabled(true);
    specimens_->horizontalHeader()->setMaximumSectionSize(220);
    specimens_->setToolTip(tr("Double-click a specimen to see it"));
    QTableView* totals = makeTable(&totalsModel_, 0);
    totals->setObjectName("totals");
    totals->setToolTip(
        tr("F1 and IoU are means over the pictures with marks. The others count all pictures together."));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(totals, 0, 0);
    layout->addWidget(curve_, 0, 1);
    layout->addWidget(specimens_, 1, 0, 1, 2);
    layout->setRowStretch(0, 6);
    layout->setRowStretch(1, 5);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);

    connect(specimens_, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit specimenChosen(trials_.at(sorted_.mapToSource(index).row()).specimen.id);
    });
    connect(curve_, &CurvePlot::pointPicked, this, [this](int setting, int index) {
        marked_.at(setting) = std::next(totals_.at(setting).bySensitivity.begin(), index)->first;
        drawCurves();
        emit sensitivityPicked(setting, marked_.at(setting));
    });
}

void TrialResults::setTrials(std::vector<SpecimenTrials> trials, const std::vector<int>& sensitivities) {
    trials_ = std::move(trials);
    marked_ = sensitivities;
    std::ranges::stable_sort(trials_, {},
                             [](const SpecimenTrials& entry) { return entry.bySetting.front().scores.merit(); });
    totals_.assign(sensitivities.size(), {});
    for (const SpecimenTrials& entry : trials_) {
        for (size_t setting = 0; setting < totals_.size(); ++setting) {
            totals_[setting].add(entry.bySetting.at(setting));
        }
    }
    fillSpecimens();
    fillTotals();
    drawCurves();
}

void TrialResults::fillSpecimens() {
    QStringList headings{tr("Specimen")};
    for (const evaluation::Figure& figure : figuresOf(evaluation::Scores())) {
        for (int setting = 0; setting < std::ssize(totals_); ++setting) {
            headings << (totals_.size() == 1 ? figure.label : tr("%1\n%2").arg(figure.label, settingName(setting)));
        }
    }
    std::vector<TextTable::Row> rows;
    for (const SpecimenTrials& entry : trials_) {
        TextTable::Row& row = rows.emplace_back(headings.size());
        row[0] = {entry.specimen.name};
        for (size_t setting = 0; setting < totals_.size(); ++setting) {
            for (size_t column = 1 + setting;
                 const evaluation::Figure& figure : figuresOf(entry.bySetting[setting].scores)) {
                row[column] = cellOf(figure);
                column += totals_.size();
            }
        }
    }
    specimensModel_.setHeadings(headings);
    specimensModel_.setRows(std::move(rows));
    specimens_->sortByColumn(1, Qt::AscendingOrder);
}

void TrialResults::fillTotals() {
    QStringList headings{tr("%n specimen(s)", nullptr, static_cast<int>(trials_.size()))};
    std::vector<TextTable::Row> rows;
    for (const evaluation::Figure& figure : figuresOf(evaluation::Totals())) {
        rows.push_back({{figure.label}});
    }
    for (int setting = 0; setting < std::ssize(totals_); ++setting) {
        headings << settingName(setting);
        for (size_t row = 0; const evaluation::Figure& figure : figuresOf(totals_[setting].totals)) {
            rows[row++].push_back(cellOf(figure));
        }
    }
    totalsModel_.setHeadings(headings);
    totalsModel_.setRows(std::move(rows));
}

void TrialResults::drawCurves() {
    std::vector<Curve> curves;
    double widest = 1.5; // The most sensitive settings would squeeze the useful ones into a corner.
    for (int setting = 0; setting < std::ssize(totals_); ++setting) {
        Curve& curve = curves.emplace_back(
            Curve{.name = tr("%1: no sensitivity to vary").arg(settingName(setting)), .showsPoints = true});
        for (const auto& [sensitivity, totals] : totals_[setting].bySensitivity) {
            const evaluation::FlawCounts& counts = totals.pooled.flaws;
            const QPointF point(static_cast<double>(counts.falseAlarms) / totals.pictures(),
                                100 * evaluation::shareOf(counts.found, counts.flaws).value_or(0));
            curve.points << point;
            if (sensitivity == marked_[setting]) {
                curve.marked = point;
                widest = std::max(widest, 1.3 * point.x());
                curve.name = tr("%1 at sensitivity %2: %3 of %4 found, %n false alarm(s)", nullptr, counts.falseAlarms)
                                 .arg(settingName(setting))
                                 .arg(sensitivity)
                                 .arg(counts.found)
                                 .arg(counts.flaws);
            }
        }
    }
    curve_->setCurves(curves);
    curve_->showUpTo(widest);
}

} // namespace pickglass
