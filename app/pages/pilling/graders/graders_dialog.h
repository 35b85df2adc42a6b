#pragma once

#include "app/pages/pilling/graders/project_labels.h"
#include "app/workspace/workspace.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace pickglass {
class OptionalSpinBox;
}

namespace pickglass::pilling {

class GraderChooser;

/// Trains a grader, and shows the lab's graders. Training goes on if it is closed.
class GradersDialog : public QDialog {
    Q_OBJECT

public:
    GradersDialog(Workspace& workspace, GradingOptions grading, const QString& inUse, QWidget* parent);

    /// A table of labels or a folder of grades; if empty, the project.
    void setSource(const QString& path);

signals:
    void graderChosen(const QString& path);

private:
    QWidget* makeTrainingSide();
    QWidget* makeLibrarySide(const QString& inUse);
    void askForSource(int kind);
    void train();
    void keep(const QString& title, const QString& path, const std::function<QByteArray(const Progress&)>& make);

    Workspace& workspace_;
    GradingOptions grading_;
    TrainingOptions options_;
    ProjectLabels projectLabels_;
    QString source_;
    QPointer<Job> job_;
    QFormLayout* form_;
    QComboBox* sourceKind_;
    QLabel* sourceText_;
    OptionalSpinBox* dpi_;
    QLineEdit* name_;
    QPushButton* train_;
    QProgressBar* progress_;
    GraderChooser* chooser_;
};

} // namespace pickglass::pilling
