#pragma once

#include "app/workspace/workspace.h"
#include "widgets/tables.h"

#include <QDialog>

namespace pickglass {

/// Who changed what and when, with the old values: for the current specimen and its sample, or the whole project.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    HistoryDialog(Workspace& workspace, QWidget* parent);

private:
    void fill(bool isForSpecimen);

    Workspace& workspace_;
    TextTable model_;
};

} // namespace pickglass
