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

/// Puts on the undo stack the change of the run that counts, from `before` to `after`.
void switchRun(Workspace& workspace, const QString& text, const std::optional<Run>& before, const Run& after);

} // namespace pickglass
