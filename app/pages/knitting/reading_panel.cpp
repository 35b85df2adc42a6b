#include "app/pages/knitting/reading_panel.h"

#include "app/pages/knitting/model_chooser.h"
#include "app/pages/knitting/training_dialog.h"
#include "app/workspace/run_chooser.h"
#include "app/workspace/settings_form.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::knitting {

ReadingPanel::ReadingPanel(ChartSession& session, AnalysisPage& page)
    : session_(session), workspace_(session.workspace()), page_(page), models_(new ModelLibrary(this)),
      form_(new SettingsForm(analysisKey, parametersOf(options_))),
      editButton_(new QPushButton(icon("brush"), tr("Edit the Chart (E)"))),
      completeButton_(new QPushButton(tr("Complete My Front Chart"))), heading_(plainLabel({}, "heading")),
      outcome_(plainLabel({}, "quiet")), problem_(plainLabel({}, "notice")) {
    makeActions();
    form_->prependRow(tr("Models"), new ModelChooser(*models_, train_));

    editButton_->setObjectName("editButton");
    heading_->setObjectName("readingHeading");
    outcome_->setObjectName("readingOutcome");
    problem_->setObjectName("readingProblem");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(form_);
    layout->addWidget(makeAnalyseButton(workspace_, page, tr("Read the Stitches")));
    layout->addWidget(problem_);
    layout->addSpacing(4);
    layout->addWidget(heading_);
    layout->addWidget(outcome_);
    layout->addWidget(editButton_);
    layout->addWidget(completeButton_);
    layout->addStretch();
    layout->addWidget(new RunChooser(workspace_, analysisKey, describeReading, this));

    afterEdit_.setSingleShot(true);
    afterEdit_.setInterval(400);
    afterEdit_.callOnTimeout([this] { readAgainAfterEdit(); });
    connect(&workspace_.project().patches(), &CatalogueSignals::changed, this, [this](qint64 id) {
        edited_.insert(workspace_.project().patches()[{id}].specimen);
        afterEdit_.start();
    });
    connect(editButton_, &QPushButton::clicked, this, &ReadingPanel::editWanted);
    connect(&session, &ChartSession::changed, this, &ReadingPanel::refresh);
    connect(&jobs_, &AnalysisJobs::changed, this, &ReadingPanel::refresh);
    refresh();
}

void ReadingPanel::makeActions() {
    complete_ =
        onTrigger(makeAction(this, "completeChart", tr("&Complete My Front Chart")), [this] { completeOwnChart(); });
    train_ = onTrigger(makeAction(this, "train", tr("&Train a Model…")), [this] { showTraining(); });
    actions_ << complete_ << train_;
    completeButton_->setToolTip(
        tr("The second network gives your chart new complete labels, from its front labels and yarn type."));
    connect(completeButton_, &QPushButton::clicked, complete_, &QAction::trigger);
}

void ReadingPanel::addActionsTo(const Menus& menus) {
    menus.analysis->addActions(actions_);
    showActionsWith(page_, actions_);
}

void ReadingPanel::readAgainAfterEdit() {
    SpecimenIds ids;
    std::ranges::copy_if(std::exchange(edited_, {}), std::back_inserter(ids), [this](Id<Specimen> id) {
        // The drawing of an imported chart is read only on request.
        const bool isDrawing =
            workspace_.project().specimens()[id].isSynthetic && !workspace_.project().runs().current(id, analysisKey);
        return !isDrawing && !jobs_.hasInHand(id) && hasUnreadPatch(workspace_.project(), id) &&
               !returnToEarlierRun(id);
    });
    if (!ids.empty()) {
        read(ids);
    }
}

/// After an undo, the patches lie as some earlier run read them.
bool ReadingPanel::returnToEarlierRun(Id<Specimen> id) {
    Project& project = workspace_.project();
    bool isFound = false;
    workspace_.attempt([&] {
        for (const Run& run : project.runs().all(id, analysisKey)) {
            isFound = std::ranges::all_of(patchesOf(project, id),
                                          [&](const Patch& patch) { return hasRead(project, run, patch); });
            if (isFound) {
                project.runs().makeCurrent(id, analysisKey, run);
                return;
            }
        }
    });
    return isFound;
}

void ReadingPanel::read(const SpecimenIds& ids) {
    const Job* job = jobs_.start(tr("Reading %n specimen(s)", nullptr, static_cast<int>(ids.size())), ids,
                                 [this](const Specimen& specimen) {
                                     edited_.erase(specimen.id);
                                     return readingTask(workspace_, specimen, options_, models_->chosen());
                                 });
    connect(job, &Job::finished, this, [this, ids, job] {
        for (const Id<Specimen> id : ids) {
            if (job->state() == Job::State::Done && !jobs_.hasInHand(id)) { // A patch may have changed meanwhile.
                edited_.insert(id);
            }
        }
        afterEdit_.start();
    });
}

void ReadingPanel::completeOwnChart() {
    const auto work = [this, patch = *session_.patch(), chart = session_.chart(),
                       models = models_->chosen()](const Progress& progress) -> Commit {
        return [=, this, completed = completeChart(chart, models->networks(), progress)] {
            if (session_.patch() != patch || session_.chart() != chart) {
                return tr("The chart on show changed meanwhile, and was left as it is.");
            }
            session_.edit(tr("Complete the Chart"), completed);
            emit chartCompleted();
            return QString();
        };
    };
    workspace_.startErrand(tr("Completing the chart"), {workspace_.current()->name, work});
}

void ReadingPanel::showTraining() {
    auto* dialog = findChild<TrainingDialog*>();
    dialog = dialog ? dialog : new TrainingDialog(workspace_, *models_, this);
    dialog->show();
    dialog->raise();
}

void ReadingPanel::refresh() {
    editButton_->setVisible(!session_.chart().isEmpty());
    const bool canComplete = session_.hasOwnChart() && !session_.chart().isEmpty();
    complete_->setEnabled(canComplete);
    completeButton_->setVisible(canComplete);
    showOutcome();
}

void ReadingPanel::showOutcome() {
    const Specimen* specimen = workspace_.current();
    const Run* run = session_.patch() ? runOf(workspace_.project(), *session_.patch()) : nullptr;
    const QString warnings = run ? warningsIn(*run, *session_.patch()).join(' ') : QString();
    const QString failure = run ? jobs_.failureOf(specimen->id) : QString();
    showText(problem_, failure.isEmpty() ? warnings : failure);
    const auto say = [this](const QString& heading, const QStringList& lines) {
        heading_->setText(heading);
        outcome_->setText(lines.join("\n\n"));
    };
    const Chart& chart = session_.machineChart();
    if (chart.isEmpty()) {
        const auto [heading, advice] = jobs_.absence(
            {workspace_.currentRun(analysisKey) ? tr("Out of date") : tr("Not read yet"),
             tr("Mark the corners of a patch of stitches. Without corners, the whole photograph is one patch.")});
        say(heading, {advice});
    } else {
        QStringList lines{tr("Check that the grid has one cell for each stitch. If it has not, mark the corners or "
                             "correct the counts.")};
        if (chart.yarnType == YarnType::Multiple) {
            lines << cautionsFor(chart, {}).constLast();
        }
        if (session_.hasOwnChart()) {
            lines << (session_.chart().size() == chart.size() ? tr("Your own chart is on show. No reading changes it.")
                                                              : session_.obstacle());
        }
        say(tr("Doubtful cells: %1 of %2")
                .arg(std::ranges::count_if(session_.chart().stitches(), isDoubtful))
                .arg(session_.chart().size().area()),
            lines);
    }
}

} // namespace pickglass::knitting
