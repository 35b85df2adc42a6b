#include "app/pages/defects/result_panel.h"

#include "app/workspace/run_chooser.h"
#include "engine/defects/record.h"
#include "widgets/labels.h"
#include "widgets/tables.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace pickglass::defects {

ResultPanel::ResultPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), verdict_(plainLabel({}, "heading")), detail_(plainLabel({}, "quiet")),
      notice_(plainLabel({}, "notice")), table_(makeTable(&sorted_, DefectModel::ShapeName)) {
    verdict_->setObjectName("verdict");
    table_->setObjectName("defects");
    sorted_.setSourceModel(&model_);
    sorted_.setSortRole(DefectModel::sortRole);
    table_->setSortingEnabled(true);
    table_->sortByColumn(DefectModel::Number, Qt::AscendingOrder);
    table_->horizontalHeader()->setSortIndicatorShown(false); // It would widen every column.

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(detail_);
    layout->addWidget(notice_);
    layout->addWidget(table_, 1);
    layout->addStretch();
    layout->addWidget(new RunChooser(
        workspace, analysisKey,
        [](const QJsonObject& record) {
            InspectionOptions options = optionsFromRecord(record);
            return describeValues(parametersOf(options));
        },
        this));

    connect(&workspace, &Workspace::currentChanged, this,
            [this, &workspace] { model_.setScale(workspace.current() ? workspace.current()->scale : std::nullopt); });
    const auto choose = [this](const QModelIndex& index) {
        if (index.isValid() && !isSelecting_) {
            emit defectChosen(sorted_.mapToSource(index).row());
        }
    };
    connect(table_, &QTableView::clicked, this, choose);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [choose](const QItemSelection& selected) { choose(selected.indexes().value(0)); });
}

void ResultPanel::showResult(const ShownInspection& shown, const InspectionOptions& options, bool isStale) {
    const Inspection& inspection = shown.inspection;
    const auto count = static_cast<int>(inspection.defects.size());
    verdict_->setText(count == 0 ? tr("No defects found") : tr("%n defect(s) found", nullptr, count));

    QStringList details{options.method == Method::Automatic ? tr("Automatic method") : tr("GLCM-JSD")};
    if (options.cut) {
        details << tr("cut by hand at %L1").arg(*options.cut, 0, 'f', 2);
    } else if (options.cleanTest == CleanTest::On) {
        details << tr("sensitivity %1").arg(options.sensitivity);
    }
    if (shown.inspectedShare < 1) {
        details << tr("%1 % of the picture inspected; the rest is shaded blue")
                       .arg(static_cast<int>(100 * shown.inspectedShare));
    }
    detail_->setText(details.join(tr(", ")));

    QStringList notices;
    if (isStale) {
        notices << tr("Out of date: the region has changed since this run. Inspect again.");
    }
    std::ranges::transform(inspection.doubts, std::back_inserter(notices), doubtText);
    showText(notice_, notices.join('\n'));
    model_.setDefects(inspection.defects);
    table_->setVisible(count > 0);
}

void ResultPanel::showMessage(const QString& heading, const QString& advice) {
    verdict_->setText(heading);
    detail_->setText(advice);
    notice_->hide();
    model_.setDefects({});
    table_->hide();
}

void ResultPanel::select(std::optional<int> defect) {
    const QScopedValueRollback quiet(isSelecting_, true);
    table_->setCurrentIndex(defect ? sorted_.mapFromSource(model_.index(*defect, 0)) : QModelIndex());
}

} // namespace pickglass::defects
