#pragma once

#include "engine/jobs/preview.h"
#include "engine/report/report.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace pickglass {

/// The letterhead of this computer's reports.
report::Laboratory savedLaboratory();
void saveLaboratory(const report::Laboratory& laboratory);

/// Edits it, and saves it when accepted.
class LaboratoryDialog : public QDialog {
    Q_OBJECT

public:
    explicit LaboratoryDialog(QWidget* parent);

    void useLogo(const QString& path);

private:
    void showLogo(const QByteArray& png);

    QLineEdit* name_;
    QPlainTextEdit* address_;
    QLabel* logoView_;
    QByteArray logo_;
    Preview logoLoader_{this};
};

} // namespace pickglass
