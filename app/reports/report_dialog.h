#pragma once

#include "app/workspace/report_subject.h"
#include "engine/report/pages.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace pickglass {

class ReportPreview;

/// Previews a report as a draft, and issues it once nothing stands in the way and a named person authorises it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Workspace& workspace, ReportSubject subject, QWidget* parent);

    /// The draft, or after issuing, the issued report.
    void saveTo(const QString& path);

private:
    QWidget* makeForm();
    [[nodiscard]] std::optional<IssuedReport> replaced() const;
    [[nodiscard]] QStringList obstacles() const;
    [[nodiscard]] report::Report draft() const;
    void showState();
    void typeset();
    void issue();

    Workspace& workspace_;
    ReportSubject subject_;
    std::optional<report::Blocks> results_;
    std::optional<IssuedReport> issued_;
    bool isIssuing_ = false;
    QPlainTextEdit* remarks_;
    QComboBox* replaces_;
    QLineEdit* reason_;
    QLineEdit* authoriser_;
    QWidget* form_;
    QLabel* state_;
    QPushButton* issue_;
    QPushButton* save_;
    ReportPreview* preview_;
    QTimer pause_;
    Preview composer_{this};
    Preview typesetter_{this};
};

} // namespace pickglass
