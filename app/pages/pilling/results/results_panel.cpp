#include "app/pages/pilling/results/results_panel.h"

#include "app/pages/pilling/results/session_outcome.h"
#include "app/pages/pilling/results/session_report.h"
#include "app/reports/report_dialog.h"
#include "widgets/labels.h"
#include "widgets/theme.h"

#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::pilling {
namespace {

void showTable(TextTable& model, const report::Table& table) {
    QStringList headings;
    std::ranges::transform(table.columns, std::back_inserter(headings), &report::Table::Column::heading);
    std::vector<TextTable::Row> rows;
    for (const QStringList& texts : table.rows) {
        TextTable::Row& row = rows.emplace_back();
        for (const QString& text : texts) {
            row.push_back({text, table.columns[row.size()].isNumber ? std::optional(0.0) : std::nullopt});
        }
    }
    model.setHeadings(headings);
    model.setRows(rows);
}

} // namespace

SessionResultsPanel::SessionResultsPanel(SessionDesk& desk)
    : desk_(desk), verdict_(plainLabel({}, "heading")), detail_(plainLabel({}, "quiet")), plot_(new GradePlot),
      stageView_(makeTable(&stages_, 0)), agreementView_(makeTable(&agreement_, 0)),
      report_(new QPushButton(tr("Report…"))) {
    verdict_->setObjectName("sessionVerdict");
    stageView_->setObjectName("stageMeans");
    stageView_->setToolTip(
        tr("The mean is in brackets. It is rounded to the nearest half grade, and a tie to the worse."));
    agreementView_->setObjectName("agreement");
    agreementView_->setToolTip(tr("Of the grades that were given blind, before any amendment."));
    report_->setObjectName("sessionReport");
    setRole(report_, "primary");
    plot_->setMinimumHeight(150);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(verdict_);
    layout->addWidget(detail_);
    layout->addWidget(plot_, 5);
    layout->addWidget(stageView_, 4);
    layout->addWidget(agreementView_, 3);
    layout->addStretch();
    layout->addWidget(report_);
    connect(&desk, &SessionDesk::changed, this, &SessionResultsPanel::showResults);
    connect(report_, &QPushButton::clicked, this, [this] {
        Workspace& workspace = desk_.workspace();
        workspace.attempt(
            [&] { openDialog(new ReportDialog(workspace, sessionReport(workspace.project(), *desk_.sheet()), this)); });
    });
}

void SessionResultsPanel::showEvent(QShowEvent* /*event*/) {
    showResults();
}

void SessionResultsPanel::showResults() {
    if (!isVisible()) {
        return;
    }
    const SessionSheet* sheet = desk_.sheet();
    for (QWidget* part : std::initializer_list<QWidget*>{plot_, stageView_, agreementView_, report_}) {
        part->setVisible(sheet != nullptr);
    }
    if (!sheet) {
        verdict_->setText(tr("No session"));
        detail_->setText(tr("Start a session, and its results appear here."));
        return;
    }
    const SessionOutcome outcome(desk_.workspace().project(), *sheet);
    const int missing = sheet->results().missingCount();
    verdict_->setText(outcome.verdict().text);
    detail_->setText(outcome.verdict().detail +
                     (missing > 0 ? ' ' + tr("%n grade(s) to go.", nullptr, missing) : QString()));
    plot_->setContent(outcome.plot());
    showTable(stages_, outcome.stageTable());
    showTable(agreement_, outcome.agreementTable());
    agreementView_->setVisible(agreement_.rowCount() > 0);
}

} // namespace pickglass::pilling
