#include "app/pages/defects/result_panel.h"

#include "app/truth/review_queue.h"
#include "app/workspace/run_chooser.h"
#include "app/workspace/specimen_view.h"
#include "engine/defects/record.h"
#include "widgets/actions.h"
#include "widgets/canvas/box_tool.h"
#include "widgets/labels.h"
#include "widgets/tables.h"

#include <QHeaderView>
#include <QHideEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace pickglass::defects {

ResultPanel::ResultPanel(Workspace& workspace, SpecimenView& view)
    : workspace_(workspace), view_(view), verdict_(plainLabel({}, "heading")), detail_(plainLabel({}, "quiet")),
      notice_(plainLabel({}, "notice")), table_(makeTable(&sorted_, DefectModel::Kind)),
      queue_(new ReviewQueue(workspace, analysisKey, [this](int finding) {
          return defectToJson(layer_.shown->inspection.defects.at(finding));
      })) {
    verdict_->setObjectName("verdict");
    table_->setObjectName("defects");
    sorted_.setSourceModel(&model_);
    sorted_.setSortRole(DefectModel::sortRole);
    table_->setSortingEnabled(true);
    table_->sortByColumn(DefectModel::Number, Qt::AscendingOrder);
    table_->horizontalHeader()->setSortIndicatorShown(false); // It would widen every column.
    table_->setMinimumHeight(60);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(verdict_);
    layout->addWidget(detail_);
    layout->addWidget(notice_);
    layout->addWidget(table_, 1);
    layout->addStretch();
    layout->addWidget(queue_);
    layout->addWidget(new RunChooser(
        workspace, analysisKey,
        [](const QJsonObject& record) {
            InspectionOptions options = optionsFromRecord(record);
            return describeValues(parametersOf(options));
        },
        this));

    view.canvas().addOverlay(&layer_);
    makeAddTool();
    connectSelection();
    connect(&workspace, &Workspace::currentChanged, this, &ResultPanel::refresh);
    connect(&workspace, &Workspace::currentResultsChanged, this, &ResultPanel::refresh);
    connect(&workspace, &Workspace::pictureChanged, this, &ResultPanel::refresh);
    connect(&workspace.project().classes(), &CatalogueSignals::changed, this, &ResultPanel::refresh);
}

void ResultPanel::makeAddTool() {
    auto* tool = new BoxTool(view_.canvas());
    addMissed_ =
        view_.registerTool(makeAction(this, "addMissed", tr("Add a &Missed Defect"), "missed", Qt::Key_A), tool,
                           tr("Drag a box round it. Or: arrows move the box, Shift+arrows size it, Enter adds it."));
    view_.addToToolBar(addMissed_);
    connect(addMissed_, &QAction::triggered, tool, &BoxTool::start);
    connect(tool, &DragTool::dragged, this, [this](QLineF diagonal) {
        if (const cv::Rect box = pixelsSpanned(diagonal, workspace_.current()->size()); !box.empty()) {
            view_.putToolDown();
            queue_->add(box, defectToJson(defectInBox(box)));
        }
    });
}

void ResultPanel::connectSelection() {
    const auto chooseRow = [this](const QModelIndex& index) {
        if (index.isValid() && !isSelecting_) {
            goTo(sorted_.mapToSource(index).row());
        }
    };
    connect(table_, &QTableView::clicked, this, chooseRow);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [chooseRow](const QItemSelection& selected) { chooseRow(selected.indexes().value(0)); });
    connect(queue_, &ReviewQueue::moved, this, &ResultPanel::goTo);
    connect(&view_.canvas(), &Canvas::clicked, this, [this](QPointF point) {
        select(layer_.defectNear(point, 8 / view_.canvas().viewport().zoom));
        if (!layer_.selected) {
            emit clothClicked(point);
        }
    });
}

void ResultPanel::addActionsTo(const Menus& menus) {
    menus.review->addActions(queue_->menuActions() + QList{addMissed_});
    showActionsWith(*this, queue_->menuActions());
    showActionsWith(view_, {addMissed_});
}

void ResultPanel::showResult(std::shared_ptr<const ShownInspection> shown, const InspectionOptions& options,
                             std::optional<Id<Run>> run) {
    layer_.shown = std::move(shown);
    layer_.selected.reset();
    options_ = options;
    run_ = run;
    refresh();
}

void ResultPanel::showMessage(const QString& heading, const QString& advice) {
    verdict_->setText(heading);
    detail_->setText(advice);
    notice_->hide();
    showResult({}, {}, {});
}

void ResultPanel::refresh() {
    const Specimen* specimen = workspace_.current();
    const Run* run = workspace_.currentRun(analysisKey);
    std::optional<Review> review;
    layer_.defects.clear();
    if (layer_.shown && run && run->id == run_) {
        review = reviewOf(workspace_.project(), *specimen, analysisKey);
        layer_.defects = reviewedDefects(workspace_.project(), *review, layer_.shown->inspection.defects);
    } else if (layer_.shown && !run_) {
        for (const Defect& defect : layer_.shown->inspection.defects) {
            layer_.defects.push_back({defect});
        }
    }
    if (layer_.shown) {
        describe(review);
    }
    const bool canReview = review && review->hasCurrentRun && !workspace_.picture().empty();
    queue_->setReview(canReview ? review : std::nullopt);
    addMissed_->setEnabled(canReview && isVisible());
    model_.setDefects(layer_.defects, specimen ? specimen->scale : std::nullopt);
    table_->setVisible(!layer_.defects.empty());
    select(layer_.selected < std::ssize(layer_.defects) ? layer_.selected : std::nullopt);
}

void ResultPanel::describe(const std::optional<Review>& review) {
    const auto rejected = static_cast<int>(std::ranges::count_if(layer_.defects, &ReviewedDefect::isRejected));
    const int count = static_cast<int>(layer_.defects.size()) - rejected;
    const QString found = count == 0 ? tr("No defects found") : tr("%n defect(s) found", nullptr, count);
    verdict_->setText(rejected == 0 ? found : tr("%1, %n rejected", nullptr, rejected).arg(found));

    QStringList details{options_.method == Method::Automatic ? tr("Automatic method") : tr("GLCM-JSD")};
    if (options_.cut) {
        details << tr("cut by hand at %L1").arg(*options_.cut, 0, 'f', 2);
    } else if (options_.hasSensitivity()) {
        details << tr("sensitivity %1").arg(options_.sensitivity);
    }
    if (layer_.shown->inspectedShare < 1) {
        details << tr("%1 % of the picture inspected; the rest is shaded blue")
                       .arg(static_cast<int>(100 * layer_.shown->inspectedShare));
    }
    detail_->setText(details.join(tr(", ")));

    QStringList notices;
    if (review && review->fromEarlierRuns > 0) {
        notices << tr("%n defect(s) shown as reviewed in an earlier run. Backspace gives this run's own outline.",
                      nullptr, review->fromEarlierRuns);
    }
    if (review && !review->hasCurrentRun) {
        notices << tr("Out of date: the region has changed since this run. Inspect again.");
    }
    std::ranges::transform(layer_.shown->inspection.doubts, std::back_inserter(notices), doubtText);
    showText(notice_, notices.join('\n'));
}

void ResultPanel::select(std::optional<int> defect) {
    const QScopedValueRollback quiet(isSelecting_, true);
    layer_.selected = defect;
    queue_->setChosen(defect);
    table_->setCurrentIndex(defect ? sorted_.mapFromSource(model_.index(*defect, 0)) : QModelIndex());
    view_.canvas().update();
}

void ResultPanel::goTo(std::optional<int> defect) {
    select(defect);
    if (defect) {
        const QRectF bounds = toQt(layer_.defects.at(*defect).defect.bounds);
        view_.canvas().zoomTo(bounds);
        emit defectShown(bounds.center());
    } else {
        view_.canvas().fit();
    }
}

void ResultPanel::setHeatShown(bool isShown) {
    layer_.showsHeat = isShown;
    view_.canvas().update();
}

void ResultPanel::showEvent(QShowEvent* /*event*/) {
    layer_.isVisible = true;
    refresh();
}

void ResultPanel::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && addMissed_->isChecked()) {
        view_.putToolDown();
    }
    addMissed_->setEnabled(false);
    layer_.isVisible = false; // Ground truth is drawn without the machine's prompting.
    view_.canvas().update();
}

} // namespace pickglass::defects
