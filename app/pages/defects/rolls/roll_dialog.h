#pragma once

#include "app/pages/defects/rolls/roll_sheet.h"
#include "widgets/tables.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;
class QTabWidget;

namespace pickglass::defects {

class FaultLog;
class FrameList;
class RollForm;
class RollMap;

/// The project's roll sheets. There is nothing to confirm: each edit is saved, and can be undone.
class RollDialog : public QDialog {
    Q_OBJECT

public:
    RollDialog(Workspace& workspace, QWidget* parent);

private:
    QLayout* makeSide();
    void addRoll();
    void refresh();
    void showSheet();

    Workspace& workspace_;
    Catalogue<Roll>& rolls_;
    Id<Roll> chosen_;
    std::optional<RollSheet> sheet_;
    TextTable flaws_;
    QComboBox* chooser_;
    RollForm* form_;
    QPushButton* remove_;
    QPushButton* report_;
    QLabel* verdict_;
    QLabel* detail_;
    RollMap* map_;
    QTabWidget* tabs_;
    FrameList* frames_;
    FaultLog* log_;
    QTimer afterResults_;
};

} // namespace pickglass::defects
