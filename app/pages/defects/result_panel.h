#pragma once

#include "app/pages/defects/defect_model.h"
#include "app/pages/defects/result_layer.h"
#include "app/workspace/analysis_page.h"

#include <QSortFilterProxyModel>

class QLabel;
class QTableView;

namespace pickglass {
class ReviewQueue;
class SpecimenView;
} // namespace pickglass

namespace pickglass::defects {

/// The defects of the current specimen, in a table and on the cloth, and their review.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    ResultPanel(Workspace& workspace, SpecimenView& view);

    /// Without `run`, it is a preview that was never stored and cannot be reviewed.
    void showResult(std::shared_ptr<const ShownInspection> shown, const InspectionOptions& options,
                    std::optional<Id<Run>> run);
    /// In the place of a result.
    void showMessage(const QString& heading, const QString& advice);
    void setHeatShown(bool isShown);
    void addActionsTo(const Menus& menus);

signals:
    void defectShown(QPointF centre);
    void clothClicked(QPointF point);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void makeAddTool();
    void connectSelection();
    void refresh();
    void describe(const std::optional<Review>& review);
    void select(std::optional<int> defect);
    void goTo(std::optional<int> defect);

    Workspace& workspace_;
    SpecimenView& view_;
    ResultLayer layer_;
    InspectionOptions options_;
    std::optional<Id<Run>> run_;
    DefectModel model_;
    QSortFilterProxyModel sorted_;
    QLabel* verdict_;
    QLabel* detail_;
    QLabel* notice_;
    QTableView* table_;
    ReviewQueue* queue_;
    QAction* addMissed_ = nullptr;
    bool isSelecting_ = false;
};

} // namespace pickglass::defects
