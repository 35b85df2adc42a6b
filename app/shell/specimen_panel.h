#pragma once

#include "app/shell/specimen_model.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListView;

namespace pickglass {

/// The specimen list with its search. It sets the workspace's current specimen and selection.
class SpecimenPanel : public QWidget {
    Q_OBJECT

public:
    SpecimenPanel(Workspace& workspace, SpecimenModel::StatusOf statusOf, QWidget* parent = nullptr);
    ~SpecimenPanel() override;
    Q_DISABLE_COPY_MOVE(SpecimenPanel)

    SpecimenModel& model() { return model_; }
    /// Clears any search that hides it.
    void showSpecimen(Id<Specimen> id);
    void addActionsTo(const Menus& menus);

private:
    void makeActions();
    void fillSampleMenu(QMenu& menu);
    void applyFilter();
    void step(int rows);
    void removeSelected();
    void publishSelection();
    void showCount();

    Workspace& workspace_;
    SpecimenModel model_;
    SpecimenFilter filter_;
    QLineEdit* search_;
    QComboBox* tone_;
    QListView* list_;
    QLabel* count_;
    QList<QAction*> onSelection_;
    QList<QAction*> navigation_;
};

} // namespace pickglass
