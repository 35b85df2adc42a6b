#include "app/reports/report_dialog.h"

#include "app/reports/issued_reports_dialog.h"
#include "app/reports/laboratory_dialog.h"
#include "engine/io/files.h"
#include "widgets/labels.h"
#include "widgets/report_preview.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace pickglass {

ReportDialog::ReportDialog(Workspace& workspace, ReportSubject subject, QWidget* parent)
    : QDialog(parent), workspace_(workspace), subject_(std::move(subject)), remarks_(new QPlainTextEdit),
      replaces_(new QComboBox), reason_(new QLineEdit), authoriser_(new QLineEdit), form_(makeForm()),
      state_(plainLabel({}, "notice")), issue_(new QPushButton(tr("Authorise and Issue"))), save_(new QPushButton),
      preview_(new ReportPreview) {
    setWindowTitle(subject_.title);
    state_->setObjectName("reportState");
    issue_->setObjectName("issue");
    setRole(issue_, "primary");
    auto* close = new QPushButton(tr("Close"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addWidget(close);
    auto* side = new QVBoxLayout;
    side->addWidget(form_, 1);
    side->addWidget(state_);
    side->addWidget(issue_);
    side->addLayout(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->addLayout(side);
    layout->addWidget(preview_, 1);
    form_->setFixedWidth(310);
    state_->setFixedWidth(310);
    withoutDefaultButton(*this);
    remarks_->setFocus();
    resize(1160, 690);

    pause_.setSingleShot(true);
    pause_.setInterval(300);
    pause_.callOnTimeout([this] { typeset(); });
    connect(issue_, &QPushButton::clicked, this, &ReportDialog::issue);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(save_, &QPushButton::clicked, this, [this] {
        if (const QString path = askForPdf(this, issued_ ? issued_->name : tr("DRAFT %1").arg(subject_.item));
            !path.isEmpty()) {
            saveTo(path);
        }
    });
    connect(&composer_, &Preview::failed, preview_, &ReportPreview::setMessage);
    connect(&typesetter_, &Preview::failed, preview_, &ReportPreview::setMessage);
    preview_->setMessage(tr("Preparing the report…"));
    composer_.start(subject_.results, [this](report::Blocks results) {
        results_ = std::move(results);
        showState();
        typeset();
    });
    showState();
}

QWidget* ReportDialog::makeForm() {
    auto* laboratory = new QPushButton(tr("Laboratory's Name and Logo…"));
    remarks_->setObjectName("remarks");
    remarks_->setTabChangesFocus(true);
    replaces_->setObjectName("replaces");
    replaces_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    replaces_->addItem(tr("No earlier report"));
    for (const IssuedReport& earlier : workspace_.project().reports().all()) {
        if (!replacementOf(workspace_.project(), earlier)) {
            replaces_->insertItem(1, tr("%1  ·  %2").arg(earlier.name, earlier.item), earlier.id.value);
        }
    }
    reason_->setObjectName("reason");
    reason_->setMaxLength(500);
    remarks_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    authoriser_->setObjectName("authoriser");
    authoriser_->setMaxLength(100);
    authoriser_->setPlaceholderText(tr("Your full name"));

    auto* layout = new QFormLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setRowWrapPolicy(QFormLayout::WrapAllRows);
    layout->addRow(laboratory);
    layout->addRow(tr("Remarks and deviations"), remarks_);
    layout->addRow(tr("Corrects and replaces"), replaces_);
    layout->addRow(tr("Reason for the correction"), reason_);
    layout->addRow(tr("Authorised by"), authoriser_);

    const auto changed = [this] {
        showState();
        pause_.start();
    };
    connect(remarks_, &QPlainTextEdit::textChanged, this, changed);
    connect(replaces_, &QComboBox::currentIndexChanged, this, changed);
    connect(reason_, &QLineEdit::textChanged, this, changed);
    connect(authoriser_, &QLineEdit::textChanged, this, &ReportDialog::showState);
    connect(laboratory, &QPushButton::clicked, this,
            [this, changed] { connect(openDialog(new LaboratoryDialog(this)), &QDialog::accepted, this, changed); });
    return layout->parentWidget();
}

std::optional<IssuedReport> ReportDialog::replaced() const {
    return replaces_->currentIndex() > 0
               ? std::optional(workspace_.project().reports()[{replaces_->currentData().toLongLong()}])
               : std::nullopt;
}

QStringList ReportDialog::obstacles() const {
    constexpr int mostListed = 4;
    QStringList found = subject_.obstacles.mid(0, mostListed);
    if (subject_.obstacles.size() > mostListed) {
        found << tr("And %n more like these.", nullptr, static_cast<int>(subject_.obstacles.size()) - mostListed);
    }
    if (savedLaboratory().name.isEmpty()) {
        found << tr("The laboratory has no name yet.");
    }
    if (replaced() && reason_->text().trimmed().isEmpty()) {
        found << tr("A correction needs a reason.");
    }
    if (authoriser_->text().trimmed().isEmpty()) {
        found << tr("Nobody is named to authorise it.");
    }
    return found;
}

report::Report ReportDialog::draft() const {
    return {.laboratory = savedLaboratory(),
            .title = subject_.title,
            .replaces = replaced().value_or(IssuedReport()).name,
            .reasonForCorrection = reason_->text().trimmed(),
            .operatorName = workspace_.operatorName(),
            .time = QDateTime::currentDateTimeUtc(),
            .item = subject_.facts,
            .results = *results_,
            .remarks = remarks_->toPlainText().trimmed()};
}

void ReportDialog::showState() {
    const bool isOpen = !issued_ && !isIssuing_;
    form_->setEnabled(isOpen);
    reason_->setEnabled(replaced().has_value());
    issue_->setEnabled(isOpen && results_ && obstacles().isEmpty());
    save_->setText(issued_ ? tr("Save a Copy…") : tr("Save as Draft…"));
    save_->setEnabled(results_ && !isIssuing_);
    if (issued_) {
        state_->setText(tr("Issued as No. %1, and kept in the project.").arg(issued_->name));
    } else {
        state_->setText(obstacles().isEmpty() ? tr("Ready. Once issued, a report cannot be changed, only replaced.")
                                              : tr("It stays a draft for now:") + "\n• " + obstacles().join("\n• "));
    }
}

void ReportDialog::typeset() {
    if (results_ && !issued_ && !isIssuing_) {
        typesetter_.start(
            [report = draft()](const Progress& progress) {
                return std::make_shared<const report::Pages>(report, progress);
            },
            [this](const auto& pages) { preview_->setPages(pages); });
    }
}

void ReportDialog::saveTo(const QString& path) {
    if (issued_) {
        saveCopy(workspace_, *issued_, path);
    } else {
        workspace_.writeFile(tr("Saving the draft"), path, [report = draft()](const Progress& progress) {
            return report::Pages(report).toPdf(progress);
        });
    }
}

void ReportDialog::issue() {
    Project& project = workspace_.project();
    report::Report report = draft();
    report.issue = {newReportNumber(project.reports().all()), authoriser_->text().simplified()};
    const IssuedReport record{.name = report.issue->number,
                              .title = report.title,
                              .customer = subject_.customer,
                              .item = subject_.item,
                              .authoriser = report.issue->authoriser,
                              .time = report.time,
                              .replaces = replaced() ? std::optional(replaced()->id) : std::nullopt};
    isIssuing_ = true;
    showState();
    // If the dialog is closed meanwhile, nothing is issued.
    typesetter_.start(
        [report, folder = project.folder()](const Progress& progress) {
            const auto pages = std::make_shared<const report::Pages>(report, progress);
            return std::pair(pages, folder.store("reports", pages->toPdf(progress), "pdf", progress));
        },
        [this, &project, record](const auto& written) {
            IssuedReport complete = record;
            complete.file = written.second;
            issued_ = project.addReport(complete, subject_.specimens);
            isIssuing_ = false;
            preview_->setPages(written.first);
            showState();
        });
    connect(
        &typesetter_, &Preview::failed, this,
        [this] {
            isIssuing_ = false;
            showState();
        },
        Qt::SingleShotConnection);
}

} // namespace pickglass
