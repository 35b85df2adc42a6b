#pragma once

#include "app/pages/defects/defect_model.h"
#include "app/pages/defects/result_layer.h"
#include "app/workspace/workspace.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QLabel;
class QTableView;

namespace pickglass::defects {

/// The verdict on the current specimen, and its table of defects.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultPanel(Workspace& workspace, QWidget* parent = nullptr);

    void showResult(const ShownInspection& shown, const InspectionOptions& options, bool isStale);
    /// In the place of a result.
    void showMessage(const QString& heading, const QString& advice);
    /// Does not signal.
    void select(std::optional<int> defect);

signals:
    void defectChosen(int defect);

private:
    DefectModel model_;
    QSortFilterProxyModel sorted_;
    QLabel* verdict_;
    QLabel* detail_;
    QLabel* notice_;
    QTableView* table_;
    bool isSelecting_ = false;
};

} // namespace pickglass::defects
