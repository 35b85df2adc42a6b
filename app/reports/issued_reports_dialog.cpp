#include "app/reports/issued_reports_dialog.h"

#include "app/workspace/file_dialogs.h"
#include "engine/io/output_names.h"
#include "widgets/labels.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QUrl>
#include <QVBoxLayout>

namespace pickglass {

IssuedReportsDialog::IssuedReportsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent),
      model_({tr("Number"), tr("Issued"), tr("Customer"), tr("Item"), tr("Authorised by"), tr("Status")}) {
    setWindowTitle(tr("Issued Reports"));
    std::vector<IssuedReport> reports = workspace.project().reports().all();
    std::ranges::reverse(reports);
    std::vector<TextTable::Row> rows;
    for (const IssuedReport& report : reports) {
        const std::optional<IssuedReport> newer = replacementOf(workspace.project(), report);
        rows.push_back({{report.name},
                        {report.time.toLocalTime().toString("yyyy-MM-dd HH:mm")},
                        {report.customer},
                        {report.item},
                        {report.authoriser},
                        {newer ? tr("Replaced by %1").arg(newer->name) : tr("Valid")}});
    }
    model_.setRows(std::move(rows));
    QTableView* table = makeTable(&model_, 3);
    table->setObjectName("issuedReports");
    table->selectRow(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* save = buttons->addButton(tr("Save a Copy and Open It…"), QDialogButtonBox::ActionRole);
    save->setEnabled(!reports.empty());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(plainLabel(reports.empty()
                                     ? tr("None yet. Select specimens and choose Report.")
                                     : tr("To correct one, make the report again and name the one that it replaces."),
                                 "quiet"));
    layout->addWidget(table);
    layout->addWidget(buttons);
    resize(940, 380);

    // A viewer only ever gets a copy, since some of them save their notes into the file.
    const auto saveAndOpen = [this, &workspace, table, reports] {
        const IssuedReport& report = reports.at(std::max(0, table->currentIndex().row()));
        if (const QString path = askForPdf(this, report.name); !path.isEmpty()) {
            const Job* job = saveCopy(workspace, report, path);
            connect(job, &Job::finished, this, [job, path] {
                if (job->state() == Job::State::Done) {
                    QDesktopServices::openUrl(QUrl::fromLocalFile(path));
                }
            });
        }
    };
    connect(save, &QPushButton::clicked, this, saveAndOpen);
    connect(table, &QTableView::doubleClicked, this, saveAndOpen);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

std::optional<IssuedReport> replacementOf(const Project& project, const IssuedReport& report) {
    const std::vector<IssuedReport> newer =
        project.reports().where([&](const IssuedReport& other) { return other.replaces == report.id; });
    return newer.empty() ? std::nullopt : std::optional(newer.front());
}

QString askForPdf(QWidget* parent, const QString& name) {
    return ask::forNewFile(parent, IssuedReportsDialog::tr("Save the Report"), "reports",
                           io::safeFileName(name) + ".pdf", IssuedReportsDialog::tr("PDF document (*.pdf)"));
}

Job* saveCopy(Workspace& workspace, const IssuedReport& report, const QString& path) {
    return workspace.writeFile(
        IssuedReportsDialog::tr("Saving the report"), path,
        [folder = workspace.project().folder(), report](const Progress& progress) {
            try {
                return folder.load(report.file, progress);
            } catch (const Error&) {
                throw Error(IssuedReportsDialog::tr(
                    "The project's copy of this report is missing or was altered. Restore it from a backup."));
            }
        });
}

} // namespace pickglass
