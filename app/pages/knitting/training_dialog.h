#pragma once

#include "app/pages/knitting/training_task.h"
#include "widgets/tables.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace pickglass {
class CurvePlot;
class ParameterForm;
} // namespace pickglass

namespace pickglass::knitting {

/// Trains a model in the background. Closing it only hides it, and the training goes on.
class TrainingDialog : public QDialog {
    Q_OBJECT

public:
    TrainingDialog(Workspace& workspace, ModelLibrary& library, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeForm();
    void startAnew();
    void resume();
    void start(bool resumes);
    void showCurve();
    void showOutcome(const TrainingOutcome& outcome);
    void refresh();

    Workspace& workspace_;
    ModelLibrary& library_;
    TrainingPlan plan_;
    std::optional<UnfinishedTraining> unfinished_;
    std::shared_ptr<LossLog> log_ = std::make_shared<LossLog>();
    Job* job_ = nullptr;
    QTimer clock_;
    std::pair<Stage, QString> trained_;
    TextTable figures_;

    ParameterForm* options_;
    QLineEdit* name_;
    QComboBox* origin_;
    QCheckBox* confirmed_;
    QLineEdit* folder_;
    CurvePlot* plot_;
    QLabel* state_;
    QPushButton* start_;
    QPushButton* resume_;
    QPushButton* use_;
    QWidget* form_ = nullptr;
};

} // namespace pickglass::knitting
