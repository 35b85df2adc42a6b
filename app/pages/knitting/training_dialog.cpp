#include "app/pages/knitting/training_dialog.h"

#include "app/pages/knitting/patch_results.h"
#include "app/workspace/file_dialogs.h"
#include "widgets/labels.h"
#include "widgets/parameter_form.h"
#include "widgets/plots/curve_plot.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

namespace pickglass::knitting {

TrainingDialog::TrainingDialog(Workspace& workspace, ModelLibrary& library, QWidget* parent)
    : QDialog(parent), workspace_(workspace), library_(library),
      figures_({tr("On held-out swatches"), tr("Before"), tr("After")}),
      options_(new ParameterForm(parametersOf(plan_.options))), name_(new QLineEdit), origin_(new QComboBox),
      confirmed_(new QCheckBox), folder_(new QLineEdit),
      plot_(new CurvePlot(tr("Loss"), tr("Step"), tr("Cross-entropy"))), state_(plainLabel({}, "notice")),
      start_(new QPushButton), resume_(new QPushButton), use_(new QPushButton(tr("Use This Model"))) {
    setWindowTitle(tr("Train a Model"));
    start_->setObjectName("startTraining");
    resume_->setObjectName("resumeTraining");
    use_->setObjectName("useModel");
    state_->setObjectName("trainingState");
    state_->setText(tr(
        "Training runs on this computer's processor. You can go on working meanwhile, or stop it and resume later."));
    setRole(start_, "primary");
    use_->setEnabled(false);
    QTableView* table = makeTable(&figures_, 0);
    table->setObjectName("trainingFigures");
    table->setFixedHeight(6 * table->verticalHeader()->defaultSectionSize() + 8);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(start_, 1);
    buttons->addWidget(resume_, 1);
    auto* layout = new QGridLayout(this);
    layout->addWidget(form_ = makeForm(), 0, 0, 3, 1);
    layout->addLayout(buttons, 3, 0);
    layout->addWidget(plot_, 0, 1);
    layout->addWidget(table, 1, 1);
    layout->addWidget(state_, 2, 1);
    layout->addWidget(use_, 3, 1, Qt::AlignRight);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    withoutDefaultButton(*this);
    resize(1000, 580);

    clock_.setInterval(500);
    clock_.callOnTimeout([this] { showCurve(); });
    connect(start_, &QPushButton::clicked, this, [this] { job_ ? job_->cancel() : startAnew(); });
    connect(resume_, &QPushButton::clicked, this, &TrainingDialog::resume);
    connect(use_, &QPushButton::clicked, this, [this] {
        library_.use(trained_.first, trained_.second);
        use_->setEnabled(false);
        state_->setText(tr("“%1” is now in use. Read a specimen again to see what it makes of it.")
                            .arg(modelNameOf(trained_.second)));
    });
    connect(&workspace, &Workspace::resultsChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QWidget* TrainingDialog::makeForm() {
    name_->setText(tr("Trained %1").arg(QDate::currentDate().toString(Qt::ISODate)));
    origin_->addItems({tr("The model in use (fine-tuning)"), tr("Nothing (a new network)")});
    confirmed_->setChecked(true);
    folder_->setObjectName("trainingFolder");
    folder_->setPlaceholderText(tr("None"));
    folder_->setClearButtonEnabled(true);
    folder_->setToolTip(tr("A folder with the folders “images” and “labels”, whose files pair by name."));
    connect(folder_->addAction(icon("open"), QLineEdit::TrailingPosition), &QAction::triggered, this, [this] {
        if (const QString path = ask::forFolder(this, tr("Choose the Folder of Photographs and Labels"), "training");
            !path.isEmpty()) {
            folder_->setText(QDir::toNativeSeparators(path));
        }
    });
    options_->prependRow(tr("And a folder"), folder_);
    options_->prependRow(tr("Learn from"), confirmed_);
    options_->prependRow(tr("Start from"), origin_);
    options_->prependRow(tr("Name"), name_);
    options_->setFixedWidth(400);
    return options_;
}

void TrainingDialog::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TrainingDialog::refresh() {
    unfinished_.reset();
    workspace_.attempt([this] { unfinished_ = job_ ? std::nullopt : unfinishedTraining(); });
    confirmed_->setText(tr("This project's confirmed charts (%1)").arg(confirmedPatches(workspace_.project()).size()));
    form_->setEnabled(!job_);
    start_->setText(job_ ? tr("Stop") : tr("Train"));
    resume_->setVisible(unfinished_.has_value());
    if (unfinished_) {
        resume_->setText(tr("Resume at Step %L1 of %L2").arg(unfinished_->step).arg(unfinished_->plan.options.steps));
        resume_->setToolTip(plainToolTip(unfinished_->plan.name));
    }
}

void TrainingDialog::startAnew() {
    if (unfinished_ &&
        !confirm(this, tr("“%1” is unfinished. A new training takes its place.").arg(unfinished_->plan.name),
                 tr("Start Anew"))) {
        return;
    }
    plan_ = {name_->text().simplified(), plan_.options, origin_->currentIndex() == 0, confirmed_->isChecked(),
             QDir::fromNativeSeparators(folder_->text().trimmed())};
    start(false);
}

void TrainingDialog::resume() {
    plan_ = unfinished_->plan;
    name_->setText(plan_.name);
    origin_->setCurrentIndex(plan_.fineTunes ? 0 : 1);
    confirmed_->setChecked(plan_.usesConfirmed);
    folder_->setText(QDir::toNativeSeparators(plan_.folder));
    options_->refresh();
    start(true);
}

void TrainingDialog::start(bool resumes) {
    log_ = std::make_shared<LossLog>();
    log_->setCurve(resumes ? unfinished_->curve : QList<QPointF>());
    plot_->setCurves({});
    figures_.setRows({});
    use_->setEnabled(false);
    state_->setText(tr("Getting the swatches ready…"));
    job_ =
        workspace_.startJob(tr("Training"), {trainingTask(workspace_.project(), plan_, resumes, library_.chosen(), log_,
                                                          std::bind_front(&TrainingDialog::showOutcome, this))});
    connect(job_, &Job::finished, this, [this] {
        const Job& job = *std::exchange(job_, nullptr);
        clock_.stop();
        showCurve();
        refresh();
        if (job.succeededCount() == 0) {
            const QString cause = job.failures().value(0, tr("Stopped."));
            state_->setText(unfinished_ ? tr("%1 Resume goes on from step %L2.").arg(cause).arg(unfinished_->step)
                                        : cause);
        }
    });
    clock_.start();
    refresh();
}

void TrainingDialog::showCurve() {
    const QList<QPointF> curve = log_->curve();
    if (curve.size() > 1) { // The axes need two points to find their range.
        plot_->setCurves({{tr("On what it learns from"), curve}});
    }
    if (job_ && !curve.isEmpty()) {
        state_->setText(tr("Step %L1 of %L2.").arg(qRound(curve.last().x())).arg(plan_.options.steps));
    }
}

void TrainingDialog::showOutcome(const TrainingOutcome& outcome) {
    const TrainingResult& result = outcome.result;
    std::vector<TextTable::Row> rows;
    for (size_t index = 0; index < result.after.size(); ++index) {
        rows.push_back(
            {{result.after[index].label}, {result.before[index].text(), 0}, {result.after[index].text(), 0}});
    }
    figures_.setRows(std::move(rows));
    trained_ = {plan_.stage(), outcome.path};
    use_->setEnabled(true);
    clock_.stop();
    const QString basis = result.swatchesHeldOut > 0 ? tr("Swatches learnt: %1. Held out for the figures: %2.")
                                                           .arg(result.swatchesLearnt)
                                                           .arg(result.swatchesHeldOut)
                                                     : tr("Swatches learnt: %1. None was held out, so the figures are "
                                                          "of generated swatches, and say nothing of real fabric.")
                                                           .arg(result.swatchesLearnt);
    constexpr int fewestToTrust = 10;
    const bool isThin = result.swatchesHeldOut > 0 && result.swatchesHeldOut < fewestToTrust;
    state_->setText(tr("Saved as “%1”. %2 %3")
                        .arg(modelNameOf(outcome.path), isThin ? basis + ' ' + tr("So few say little.") : basis,
                             outcome.hadSynthetic ? tr("Some of the confirmed swatches are synthetic.") : QString())
                        .trimmed());
}

} // namespace pickglass::knitting
