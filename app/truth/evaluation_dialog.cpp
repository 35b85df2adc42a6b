#include "app/truth/evaluation_dialog.h"

#include "app/truth/trial_results.h"
#include "app/workspace/settings_form.h"
#include "engine/core/pixel_budget.h"
#include "engine/jobs/main_thread.h"
#include "widgets/labels.h"

#include <QGroupBox>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace pickglass {
namespace {

Task trialTask(Project& project, const MaskAnalysis& analysis, const Annotation& truth,
               const std::vector<QJsonObject>& settings, const std::shared_ptr<std::vector<SpecimenTrials>>& results) {
    const Specimen specimen = project.specimens()[truth.specimen];
    return {specimen.name, [=, &project, folder = project.folder()](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.size().area(), progress);
                const MaskTiles tiles =
                    onMainThread(progress, [&project, id = truth.id] { return project.annotations().tiles(id); });
                const cv::Mat1b marked = analysis.truthToFind(unpackMask(tiles, specimen.size(), progress), specimen);
                SpecimenTrials trials{specimen, {}};
                for (const QJsonObject& options : settings) {
                    trials.bySetting.push_back(
                        analysis.tryOn(folder, specimen, marked, options, progress.part(1.0 / std::ssize(settings))));
                }
                return [results, trials] {
                    results->push_back(trials);
                    return QString();
                };
            }};
}

} // namespace

EvaluationDialog::EvaluationDialog(Workspace& workspace, MaskAnalysis analysis, const QJsonObject& pageOptions,
                                   QWidget* parent)
    : QDialog(parent), workspace_(workspace), analysis_(std::move(analysis)),
      settings_{analysis_.defaultSettings(), analysis_.defaultSettings()}, scope_(plainLabel({}, "quiet")),
      outcome_(plainLabel({}, "notice")), start_(new QPushButton), results_(new TrialResults) {
    setWindowTitle(tr("Evaluate Settings"));
    setFromJson(settings_[0].parameters, pageOptions);
    start_->setObjectName("evaluate");
    setRole(start_, "primary");
    outcome_->hide();
    auto* columns = new QVBoxLayout(new QWidget);
    columns->setContentsMargins({});
    columns->addWidget(makeColumn(0));
    columns->addWidget(second_ = makeColumn(1));
    columns->addStretch();
    second_->setObjectName("secondSetting");
    second_->setCheckable(true);
    second_->setChecked(false);
    auto* scroller = new QScrollArea;
    scroller->setWidget(columns->parentWidget());
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFixedWidth(350);

    auto* layout = new QGridLayout(this);
    layout->addWidget(scroller, 0, 0);
    layout->addWidget(scope_, 1, 0);
    layout->addWidget(outcome_, 2, 0);
    layout->addWidget(start_, 3, 0);
    auto* advice = new EmptyState("table");

    advice->setText(tr("How well does it do on your cloth?"),
                    tr("Evaluate analyses each specimen that has a truth, and measures the result against it. Nothing "
                       "in the project is changed."));
    results_->hide();
    layout->addWidget(advice, 0, 1, 3, 1);
    layout->addWidget(results_, 0, 1, 3, 1);
    layout->addWidget(plainLabel(tr("A setting picked on these specimens will do somewhat worse on others: check it on "
                                    "some that you kept aside."),
                                 "quiet"),
                      3, 1);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    resize(1220, 660);

    connect(start_, &QPushButton::clicked, this, [this] { job_ ? job_->cancel() : evaluate(); });
    connect(this, &QDialog::finished, this, [this] {
        if (job_) {
            job_->cancel();
        }
    });
    connect(&workspace, &Workspace::selectionChanged, this, &EvaluationDialog::showScope);
    connect(&workspace, &Workspace::currentResultsChanged, this, &EvaluationDialog::showScope);
    connect(results_, &TrialResults::specimenChosen, &workspace, &Workspace::specimenWanted);
    connect(results_, &TrialResults::sensitivityPicked, this, [this](int setting, int sensitivity) {
        forms_.at(setting)->setOptions({{MaskAnalysis::sweptOption, sensitivity}});
    });
    showScope();
}

QGroupBox* EvaluationDialog::makeColumn(int setting) {
    auto* box = new QGroupBox(setting == 0 ? tr("Setting A") : tr("Compare with setting B"));
    forms_.at(setting) = new SettingsForm(analysis_.key, settings_.at(setting).parameters);
    auto* use = new QPushButton(tr("Use on the Page"));
    use->setObjectName(QString("useSetting%1").arg(setting));
    use->setAutoDefault(false);
    connect(use, &QPushButton::clicked, this,
            [this, setting] { emit optionsChosen(toJson(settings_.at(setting).parameters)); });
    auto* layout = new QVBoxLayout(box);
    layout->addWidget(forms_.at(setting));
    layout->addWidget(use, 0, Qt::AlignRight);
    return box;
}

std::vector<Annotation> EvaluationDialog::truths() const {
    const SpecimenIds& selection = workspace_.selection();
    return workspace_.project().annotations().records().where([&](const Annotation& version) {
        return version.isTruth && version.analysis == analysis_.key &&
               !workspace_.project().specimens()[version.specimen].removed &&
               (selection.size() < 2 || std::binary_search(selection.begin(), selection.end(), version.specimen));
    });
}

void EvaluationDialog::showScope() {
    const auto count = static_cast<int>(truths().size());
    const auto selected = static_cast<int>(workspace_.selection().size());
    scope_->setText(selected < 2
                        ? tr("Specimens with a truth in the project: %1. Select several to narrow this.").arg(count)
                        : tr("Specimens with a truth among the %1 selected: %2.").arg(selected).arg(count));
    start_->setText(job_ ? tr("Stop") : tr("Evaluate"));
    start_->setEnabled(job_ || count > 0);
}

void EvaluationDialog::evaluate() {
    std::vector<QJsonObject> options;
    std::vector<int> sensitivities;
    for (int setting = 0; setting < (second_->isChecked() ? 2 : 1); ++setting) {
        options.push_back(toJson(settings_.at(setting).parameters));
        sensitivities.push_back(options.back().value(MaskAnalysis::sweptOption).toInt());
    }
    const auto trials = std::make_shared<std::vector<SpecimenTrials>>();
    std::vector<Task> tasks;
    for (const Annotation& truth : truths()) {
        tasks.push_back(trialTask(workspace_.project(), analysis_, truth, options, trials));
    }
    job_ = workspace_.startJob(tr("Evaluating"), std::move(tasks));
    connect(job_, &Job::taskEnded, this,
            [this] { start_->setText(tr("Stop (%1 of %2 done)").arg(job_->succeededCount()).arg(job_->taskCount())); });
    connect(job_, &Job::finished, this, [this, trials, sensitivities] {
        const Job& job = *std::exchange(job_, nullptr);
        findChild<EmptyState*>()->setVisible(trials->empty());
        results_->setVisible(!trials->empty());
        results_->setTrials(*trials, sensitivities);
        showText(outcome_, job.state() == Job::State::Done ? QString()
                                                           : tr("The figures cover only %1 of %2 specimens. %3")
                                                                 .arg(job.succeededCount())
                                                                 .arg(job.taskCount())
                                                                 .arg(job.failures().value(0)));
        showScope();
    });
    showScope();
}

} // namespace pickglass
