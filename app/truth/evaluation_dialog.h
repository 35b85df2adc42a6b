#pragma once

#include "app/truth/mask_analysis.h"
#include "app/workspace/workspace.h"

#include <QDialog>
#include <QPointer>

#include <array>

class QGroupBox;
class QLabel;
class QPushButton;

namespace pickglass {

class SettingsForm;
class TrialResults;

/// Tries one or two settings on the selected specimens that have a truth, or with one selected, on all that have.
class EvaluationDialog : public QDialog {
    Q_OBJECT

public:
    EvaluationDialog(Workspace& workspace, MaskAnalysis analysis, const QJsonObject& pageOptions, QWidget* parent);

signals:
    void optionsChosen(const QJsonObject& options);

private:
    QGroupBox* makeColumn(int setting);
    [[nodiscard]] std::vector<Annotation> truths() const;
    void showScope();
    void evaluate();

    Workspace& workspace_;
    MaskAnalysis analysis_;
    std::array<Settings, 2> settings_;
    std::array<SettingsForm*, 2> forms_{};
    QGroupBox* second_ = nullptr;
    QLabel* scope_;
    QLabel* outcome_;
    QPushButton* start_;
    TrialResults* results_;
    QPointer<Job> job_;
};

} // namespace pickglass
