#pragma once

#include "app/workspace/workspace.h"
#include "widgets/tables.h"

#include <QDialog>

namespace pickglass {

/// The reports that the project has issued, newest first.
class IssuedReportsDialog : public QDialog {
    Q_OBJECT

public:
    IssuedReportsDialog(Workspace& workspace, QWidget* parent);

private:
    TextTable model_;
};

std::optional<IssuedReport> replacementOf(const Project& project, const IssuedReport& report);

/// Nothing if cancelled.
QString askForPdf(QWidget* parent, const QString& name);
/// The very bytes that were issued, checked against their checksum.
Job* saveCopy(Workspace& workspace, const IssuedReport& report, const QString& path);

} // namespace pickglass
