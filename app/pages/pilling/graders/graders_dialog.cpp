#include "app/pages/pilling/graders/graders_dialog.h"

#include "app/pages/pilling/graders/grader_library.h"
#include "app/pages/pilling/graders/grader_view.h"
#include "app/workspace/file_dialogs.h"
#include "engine/exports/grader_files.h"
#include "engine/io/files.h"
#include "engine/pilling/training/grader_format.h"
#include "widgets/labels.h"
#include "widgets/optional_spin_box.h"
#include "widgets/parameter_form.h"
#include "widgets/theme.h"

#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTimer>

namespace pickglass::pilling {

GradersDialog::GradersDialog(Workspace& workspace, GradingOptions grading, const QString& inUse, QWidget* parent)
    : QDialog(parent), workspace_(workspace), grading_(grading), options_{.validation = ValidationPlan::HeldOut},
      projectLabels_(workspace.project(), grading), form_(new QFormLayout), sourceKind_(new QComboBox),
      sourceText_(plainLabel({}, "quiet")),
      dpi_(new OptionalSpinBox({1, 100'000, 1}, tr("The file's own, or by the disc"))),
      name_(new QLineEdit(tr("Grader of %1").arg(QDate::currentDate().toString(Qt::ISODate)))),
      train_(new QPushButton(tr("Train"))), progress_(new QProgressBar), chooser_(new GraderChooser) {
    setWindowTitle(tr("Graders"));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(makeTrainingSide());
    layout->addWidget(makeLibrarySide(inUse), 1);
    withoutDefaultButton(*this);
    setSource({});
    resize(1020, 600);
}

QWidget* GradersDialog::makeTrainingSide() {
    sourceKind_->addItems({tr("This project's grades"), tr("A table of labels…"), tr("One folder a grade…")});
    sourceText_->setObjectName("trainingSource");
    name_->setObjectName("graderName");
    dpi_->setObjectName("trainingDpi");
    dpi_->setSuffix(tr(" dpi"));
    train_->setObjectName("train");
    progress_->hide();
    form_->addRow(tr("Name"), name_);
    form_->addRow(tr("Learn from"), sourceKind_);
    form_->addRow(sourceText_);
    form_->addRow(tr("Resolution"), dpi_);
    auto* side = new QGroupBox(tr("Train a grader"));
    side->setFixedWidth(370);
    auto* layout = new QVBoxLayout(side);
    layout->addLayout(form_);
    layout->addWidget(new ParameterForm(parametersOf(options_)));
    layout->addStretch();
    layout->addWidget(progress_);
    layout->addWidget(train_);
    connect(sourceKind_, &QComboBox::activated, this, &GradersDialog::askForSource);
    connect(train_, &QPushButton::clicked, this, [this] { job_ ? job_->cancel() : train(); });
    auto* ticker = new QTimer(this);
    ticker->callOnTimeout([this] { progress_->setValue(job_ ? qRound(100 * job_->fractionDone()) : 0); });
    ticker->start(200);
    return side;
}

QWidget* GradersDialog::makeLibrarySide(const QString& inUse) {
    auto* view = new GraderView(workspace_);
    auto* add = new QPushButton(tr("Add from a File…"));
    auto* copy = new QPushButton(tr("Save a Copy…"));
    auto* use = new QPushButton(tr("Use This Grader"));
    auto* close = new QPushButton(tr("Close"));
    use->setObjectName("useGrader");
    setRole(use, "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(copy);
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(use);
    auto* side = new QGroupBox(tr("The lab's graders"));
    auto* layout = new QVBoxLayout(side);
    layout->addWidget(chooser_);
    layout->addWidget(view, 1);
    layout->addLayout(buttons);

    const QString filter = tr("Grader (*.grader);;All files (*)");
    const auto copyOf = [](const QString& path) {
        return [path](const Progress&) { return encodeGrader(readGrader(path)); };
    };
    connect(chooser_, &QComboBox::currentIndexChanged, this, [this, view, copy] {
        view->showGrader(chooser_->path());
        copy->setEnabled(!chooser_->path().isEmpty());
    });
    connect(add, &QPushButton::clicked, this, [=, this] {
        if (const QString path = ask::forFile(this, tr("Add a Grader"), "graders", filter); !path.isEmpty()) {
            keep(tr("Adding the grader"), newGraderPath(QFileInfo(path).completeBaseName()), copyOf(path));
        }
    });
    connect(copy, &QPushButton::clicked, this, [=, this] {
        if (const QString path =
                ask::forNewFile(this, tr("Save a Copy"), "graders", QFileInfo(chooser_->path()).fileName(), filter);
            !path.isEmpty()) {
            workspace_.writeFile(tr("Saving the grader"), path, copyOf(chooser_->path()));
        }
    });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(use, &QPushButton::clicked, this, [this] {
        emit graderChosen(chooser_->path());
        accept();
    });
    chooser_->choose(inUse);
    return side;
}

void GradersDialog::askForSource(int kind) {
    if (kind == 1) {
        setSource(ask::forFile(this, tr("A Table of Labels"), "tables", tr("Table (*.csv *.tsv *.txt *.xlsx)")));
    } else {
        setSource(kind == 2 ? ask::forFolder(this, tr("The Folder That Holds One Folder a Grade"), "photographs")
                            : QString());
    }
}

void GradersDialog::setSource(const QString& path) {
    source_ = path;
    form_->setRowVisible(dpi_, !path.isEmpty());
    if (!path.isEmpty()) {
        sourceKind_->setCurrentIndex(QFileInfo(path).isDir() ? 2 : 1);
        sourceText_->setText(QFileInfo(path).fileName());
        return;
    }
    sourceKind_->setCurrentIndex(0);
    QString text =
        tr("%n photograph(s) with a scale, graded blind.", nullptr, static_cast<int>(projectLabels_.labels.size()));
    if (projectLabels_.leftOut > 0) {
        text += ' ' + tr("%L1 left out: not graded by all observers, graded or amended with another opinion on show, "
                         "or without a scale.")
                          .arg(projectLabels_.leftOut);
    }
    sourceText_->setText(text);
}

void GradersDialog::train() {
    const auto scale = dpi_->number() ? std::optional(Scale::fromDpi(*dpi_->number())) : std::nullopt;
    keep(tr("Training a grader"), newGraderPath(name_->text().trimmed()),
         [scale, source = source_, labels = projectLabels_, grading = grading_, options = options_,
          folder = workspace_.project().folder()](const Progress& progress) {
             return encodeGrader(source.isEmpty() ? labels.train(folder, options, progress)
                                                  : trainFromFiles(io::readGradedPhotographs(source), scale, grading,
                                                                   options, progress));
         });
}

void GradersDialog::keep(const QString& title, const QString& path,
                         const std::function<QByteArray(const Progress&)>& make) {
    job_ = workspace_.writeFile(title, path, [path, make](const Progress& progress) {
        io::makeFolder(QFileInfo(path).path());
        return make(progress);
    });
    train_->setText(tr("Cancel"));
    progress_->show();
    connect(job_, &Job::finished, this, [this, path] {
        job_.clear();
        train_->setText(tr("Train"));
        progress_->hide();
        chooser_->choose(QFileInfo::exists(path) ? path : chooser_->path());
    });
}

} // namespace pickglass::pilling
