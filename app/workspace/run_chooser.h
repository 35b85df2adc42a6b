#pragma once

#include "app/workspace/workspace.h"

#include <QComboBox>

namespace pickglass {

/// The runs of one analysis on the current specimen. Choosing one makes it the run that counts.
class RunChooser : public QComboBox {
    Q_OBJECT

public:
    /// `describeOptions` gives a run's settings as lines of text.
    RunChooser(Workspace& workspace, QString analysis, std::function<QStringList(const QJsonObject&)> describeOptions,
               QWidget* parent);

private:
    void refresh();

    Workspace& workspace_;
    QString analysis_;
    std::function<QStringList(const QJsonObject&)> describeOptions_;
    std::vector<Run> runs_;
};

/// Stores a run. With `undoText`, undo lets the one before it count again.
Run addRun(Workspace& workspace, const Specimen& specimen, const QString& analysis, const QJsonObject& options,
           const PackedOutput& output, const QString& undoText);

} // namespace pickglass
