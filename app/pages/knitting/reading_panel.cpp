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

ReadingPanel::ReadingPanel(ChartSession& session, QWidget& page)
    : session_(session), workspace_(session.workspace()), page_(page), models_(new ModelLibrary(this)),
      form_(new SettingsForm(analysisKey, parametersOf(options_))), readButton_(new QPushButton),
      editButton_(new QPushButton(icon("brush"), tr("Edit the Chart (E)"))),
      completeButton_(new QPushButton(tr("Complete My Front Chart"))), heading_(plainLabel({}, "heading")),
      outcome_(plainLabel({}, "quiet")), problem_(plainLabel({}, "notice")) {
    makeActions();
    form_->prependRow(tr("Models"), new ModelChooser(*models_, train_));
    setRole(readButton_, "primary");
    editButton_->setObjectName("editButton");
    heading_->setObjectName("readingHeading");
    outcome_->setObjectName("readingOutcome");
    problem_->setObjectName("readingProblem");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(form_);
    layout->addWidget(readButton_);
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
    connect(&workspace_, &Workspace::selectionChanged, this, &ReadingPanel::refresh);
    refresh();
}

void ReadingPanel::makeActions() {
    actions_ = {onTrigger(makeAction(this, "readSelected", tr("&Read the Selected"), "run", Qt::Key_F5),
                          [this] { read(workspace_.selection()); }),
                onTrigger(makeAction(this, "readRest", tr("Read All &New and Out of Date"), {}, Qt::SHIFT | Qt::Key_F5),
                          [this] {
                              SpecimenIds ids;
                              for (const Specimen& specimen : workspace_.project().specimens().all()) {
                                  if (patchesOf(workspace_.project(), specimen.id).empty() ||
                                      needsReading(specimen.id)) {
                                      ids.push_back(specimen.id);
                                  }
                              }
                              read(ids);
                          })};
    complete_ =
        onTrigger(makeAction(this, "completeChart", tr("&Complete My Front Chart")), [this] { completeOwnChart(); });
    train_ = onTrigger(makeAction(this, "train", tr("&Train a Model…")), [this] { showTraining(); });
    actions_ << complete_ << train_;
    completeButton_->setToolTip(
        tr("The second network gives your chart new complete labels, from its front labels and yarn type."));
    connect(completeButton_, &QPushButton::clicked, complete_, &QAction::trigger);
    readButton_->setToolTip(actions_.front()->toolTip());
    connect(readButton_, &QPushButton::clicked, actions_.front(), &QAction::trigger);
}

void ReadingPanel::addActionsTo(const Menus& menus) {
    menus.analysis->addActions(actions_);
    showActionsWith(page_, actions_);
}

bool ReadingPanel::needsReading(Id<Specimen> specimen) const {
    return std::ranges::any_of(patchesOf(workspace_.project(), specimen),
                               [this](const Patch& patch) { return !runOf(workspace_.project(), patch); });
}

void ReadingPanel::readAgainAfterEdit() {
    SpecimenIds ids;
    std::ranges::copy_if(std::exchange(edited_, {}), std::back_inserter(ids), [this](Id<Specimen> id) {
        // The drawing of an imported chart is read only on request.
        const bool isDrawing =
            workspace_.project().specimens()[id].isSynthetic && !workspace_.project().runs().current(id, analysisKey);
        return !isDrawing && needsReading(id);
    });
    if (!ids.empty()) {
        read(ids);
    }
}

void ReadingPanel::read(const SpecimenIds& ids) {
    std::vector<Task> tasks;
    for (const Id<Specimen> id : ids) {
        tasks.push_back(readingTask(workspace_, workspace_.project().specimens()[id], options_, models_->chosen()));
        inHand_.insert(id);
        edited_.erase(id);
        failures_.erase(id);
    }
    const Job* job =
        workspace_.startJob(tr("Reading %n specimen(s)", nullptr, static_cast<int>(ids.size())), std::move(tasks));
    connect(job, &Job::taskFailed, this,
            [this, ids](int index, const QString& message) { failures_[ids[index]] = message; });
    connect(job, &Job::finished, this, [this, ids, job] {
        for (const Id<Specimen> id : ids) {
            inHand_.erase(inHand_.find(id));
            if (job->state() == Job::State::Done && !inHand_.contains(id)) { // A patch may have changed meanwhile.
                edited_.insert(id);
                afterEdit_.start();
            }
        }
        refresh();
    });
    refresh();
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
    const Job* job = workspace_.startJob(tr("Completing the chart"), {{workspace_.current()->name, work}});
    connect(job, &Job::taskFailed, this, [this](int, const QString& message) { emit workspace_.problem(message); });
}

void ReadingPanel::showTraining() {
    auto* dialog = findChild<TrainingDialog*>();
    dialog = dialog ? dialog : new TrainingDialog(workspace_, *models_, this);
    dialog->show();
    dialog->raise();
}

void ReadingPanel::refresh() {
    const auto selected = static_cast<int>(workspace_.selection().size());
    actions_.front()->setEnabled(selected > 0);
    readButton_->setEnabled(selected > 0);
    readButton_->setText(selected > 1 ? tr("Read %n Specimen(s)", nullptr, selected) : tr("Read the Stitches"));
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
    showText(problem_, specimen && failures_.contains(specimen->id) ? failures_[specimen->id] : warnings);
    const auto say = [this](const QString& heading, const QStringList& lines) {
        heading_->setText(heading);
        outcome_->setText(lines.join("\n\n"));
    };
    const Chart& chart = session_.machineChart();
    if (!specimen) {
        say(tr("No specimen"), {tr("Import photographs of knitted swatches, and their charts are read here.")});
    } else if (chart.isEmpty()) {
        say(inHand_.contains(specimen->id) ? tr("Reading…") : tr("Not read yet"),
            {tr("Mark the corners of a patch of stitches. Without corners, the whole photograph is one patch.")});
    } else {
        QStringList lines{tr("Check that the grid has one cell for each stitch. If it has not, mark the corners or "
                             "correct the counts.")};
        if (chart.yarnType == YarnType::Multiple) {
            lines << cautionsFor(chart, {}).constLast();
        }
        if (session_.hasOwnChart()) {
            lines << tr("Your own chart is on show. No reading changes it.");
        }
        say(tr("Doubtful cells: %1 of %2")
                .arg(std::ranges::count_if(chart.stitches(), isDoubtful))
                .arg(chart.size().area()),
            lines);
    }
}

} // namespace pickglass::knitting
