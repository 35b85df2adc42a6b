#pragma once

#include "app/pages/pilling/session/tray_filler.h"
#include "widgets/tables.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;

namespace pickglass::pilling {

/// Fills the open session from the names of the project's unplaced photographs, showing the outcome as one types.
class NamePatternDialog : public QDialog {
    Q_OBJECT

public:
    NamePatternDialog(SessionDesk& desk, QWidget* parent);

    void accept() override;

private:
    void preview();

    SessionDesk& desk_;
    SessionSheet sheet_;
    std::vector<Specimen> candidates_;
    Filling filling_;
    TextTable matches_;
    QLineEdit* pattern_;
    QLabel* outcome_;
    QPushButton* fill_ = nullptr;
};

} // namespace pickglass::pilling
