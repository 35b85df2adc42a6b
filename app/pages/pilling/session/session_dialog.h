#pragma once

#include "app/pages/pilling/session/session_desk.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace pickglass {
class OptionalSpinBox;
}

namespace pickglass::pilling {

/// Starts a session, or edits one that has an id.
class SessionDialog : public QDialog {
    Q_OBJECT

public:
    SessionDialog(SessionDesk& desk, GradingSession session, QWidget* parent);

    void accept() override;

private:
    void addPlanRows(QFormLayout& form);
    void showPlan(const grades::TestPlan& plan);
    /// These two throw an Error.
    [[nodiscard]] grades::TestPlan typedPlan() const;
    [[nodiscard]] GradingSession typedSession() const;
    void keepPreset();

    SessionDesk& desk_;
    GradingSession session_;
    QLineEdit* name_;
    QComboBox* sample_;
    QComboBox* fabric_;
    QComboBox* method_;
    QLineEdit* stages_;
    QComboBox* unit_;
    QSpinBox* pieces_;
    QSpinBox* observers_;
    QCheckBox* fuzzing_;
    QCheckBox* matting_;
    OptionalSpinBox* disc_;
    QCheckBox* blind_;
    QLabel* notice_;
};

} // namespace pickglass::pilling
