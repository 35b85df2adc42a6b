#include "app/pages/defects/defects_page.h"

#include "app/pages/defects/defects_table.h"
#include "app/pages/defects/demo_cloths.h"
#include "app/pages/defects/evidence_panel.h"
#include "app/pages/defects/inspection_tasks.h"
#include "app/pages/defects/result_panel.h"
#include "app/pages/defects/rolls/roll_dialog.h"
#include "app/pages/defects/specimen_report.h"
#include "app/truth/truth_tabs.h"
#include "app/workspace/settings_form.h"
#include "app/workspace/specimen_view.h"
#include "engine/defects/published/block_verdict.h"
#include "engine/defects/record.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/remembered_splitter.h"

#include <QMenu>
#include <QPushButton>
#include <QToolBar>
#include <QVBoxLayout>

namespace pickglass::defects {

PageKind defectsPageKind() {
    return {DefectsPage::tr("Defects"), "defects", [](Workspace& workspace) { return new DefectsPage(workspace); },
            demoCloths};
}

DefectsPage::DefectsPage(Workspace& workspace)
    : workspace_(workspace), view_(new SpecimenView(workspace)), evidence_(new EvidencePanel(view_->canvas())),
      result_(new ResultPanel(workspace, *view_)), form_(new SettingsForm(analysisKey, parametersOf(options_))),
      inspectButton_(new QPushButton) {
    workspace.attempt([&] { addDefaultClasses(workspace.project()); });
    using enum RememberedSplitter::Side;
    auto* middle = new RememberedSplitter("defectsEvidence", Qt::Vertical, view_, evidence_, After, 215);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new RememberedSplitter("defectsPanel", Qt::Horizontal, middle, makeSidePanel(), After, 370));

    makeActions();
    connectParts();
    followWorkspace();
}

QWidget* DefectsPage::makeSidePanel() {
    setRole(inspectButton_, "primary");
    inspectButton_->setObjectName("inspect");
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(form_);
    layout->addWidget(inspectButton_);
    layout->addSpacing(4);
    layout->addWidget(result_, 1);
    tabs_ = new TruthTabs(workspace_, maskAnalysis(), *view_, panel, tr("Inspect and Review"), *form_);
    return tabs_;
}

void DefectsPage::makeActions() {
    inspectSelected_ = onTrigger(makeAction(this, "inspectSelected", tr("&Inspect Selected"), "run", Qt::Key_F5),
                                 [this] { analyse(workspace_.selection()); });
    inspectRest_ =
        onTrigger(makeAction(this, "inspectRest", tr("Inspect All &New and Out of Date"), {}, Qt::SHIFT | Qt::Key_F5),
                  [this] { analyse(workspace_.withoutCurrentRun(analysisKey)); });
    rollSheets_ = onTrigger(makeAction(this, "rollSheets", tr("R&oll Sheets…"), "roll", Qt::CTRL | Qt::Key_L),
                            [this] { openDialog(new RollDialog(workspace_, this)); });
    inspectButton_->setToolTip(inspectSelected_->toolTip());
    connect(inspectButton_, &QPushButton::clicked, inspectSelected_, &QAction::trigger);

    const auto addSwitch = [this](QAction* action, bool initially, const std::function<void(bool)>& apply) {
        view_->addOverlayAction(rememberedSwitch(action, initially));
        connect(action, &QAction::toggled, this, apply);
        apply(action->isChecked());
    };
    addSwitch(makeAction(this, "heatMap", tr("Heat &Map"), "heat", Qt::Key_T), false,
              [this](bool isOn) { result_->setHeatShown(isOn); });
    addSwitch(makeAction(this, "blockPlots", tr("&Plots of the Published Method"), "tree", Qt::Key_D), true,
              [this](bool isOn) { evidence_->setVisible(isOn); });
}

void DefectsPage::connectParts() {
    connect(&workspace_, &Workspace::currentChanged, this, &DefectsPage::followWorkspace);
    connect(&workspace_, &Workspace::selectionChanged, this, &DefectsPage::followWorkspace);
    connect(&workspace_, &Workspace::pictureChanged, this, &DefectsPage::followWorkspace);
    connect(&workspace_.project().runs(), &RunStore::currentChanged, this, &DefectsPage::followWorkspace);
    connect(form_, &SettingsForm::edited, this, &DefectsPage::followWorkspace);
    connect(&resultLoader_, &Preview::failed, this,
            [this](const QString& message) { result_->showMessage(tr("The result cannot be shown"), message); });
    connect(result_, &ResultPanel::defectShown, evidence_, &EvidencePanel::showSectionAt);
    connect(result_, &ResultPanel::clothClicked, evidence_, &EvidencePanel::pickBlockAt);
    connect(evidence_, &EvidencePanel::cutDragged, this, &DefectsPage::previewCut);
    connect(evidence_, &EvidencePanel::cutDropped, this, &DefectsPage::keepCut);
    connect(evidence_, &EvidencePanel::periodPicked, this, &DefectsPage::usePeriod);
}

void DefectsPage::addActionsTo(const Menus& menus) {
    menus.analysis->addActions({inspectSelected_, inspectRest_});
    menus.reports->addAction(rollSheets_);
    menus.toolBar->insertAction(menus.endOfReportTools, rollSheets_);
    showActionsWith(*this, {inspectSelected_, inspectRest_, rollSheets_});
    view_->addActionsTo(menus);
    result_->addActionsTo(menus);
    tabs_->addActionsTo(menus);
}

QString DefectsPage::key() const {
    return analysisKey;
}

ReportSubject DefectsPage::reportOn(const SpecimenIds& ids) const {
    return specimenReport(workspace_.project(), ids);
}

ResultsTable DefectsPage::resultsTable() const {
    return defectsTable(workspace_.project());
}

SpecimenStatus DefectsPage::status(const Specimen& specimen) const {
    const Run* run = workspace_.project().runs().current(specimen.id, analysisKey);
    if (!run) {
        return {tr("Not inspected"), Tone::Neutral};
    }
    if (run->isStaleFor(specimen)) {
        return {tr("Out of date"), Tone::Doubtful};
    }
    const Review review = reviewOf(workspace_.project(), specimen, analysisKey);
    if (isDoubtful(run->summary) && !review.confirmation) {
        return {tr("Check the photograph"), Tone::Doubtful, true};
    }
    const int count = review.standingCount() + review.openCount();
    const QString text = count == 0 ? tr("No defects") : tr("%n defect(s)", nullptr, count);
    return {review.confirmation ? tr("%1, confirmed").arg(text) : text, count == 0 ? Tone::Good : Tone::Bad,
            !review.confirmation};
}

void DefectsPage::analyse(const SpecimenIds& ids) {
    const InspectionOptions options = optionsFromRecord(toRecord(options_)); // Without what the form hides.
    std::vector<Task> tasks;
    for (const Id<Specimen> id : ids) {
        tasks.push_back(inspectionTask(workspace_, workspace_.project().specimens()[id], options));
    }
    const Job* job =
        workspace_.startJob(tr("Inspecting %n specimen(s)", nullptr, static_cast<int>(ids.size())), std::move(tasks));
    inHand_.insert(ids.begin(), ids.end());
    connect(job, &Job::finished, this, [this, ids] {
        for (const Id<Specimen> id : ids) {
            inHand_.erase(inHand_.find(id));
        }
        loadRun();
    });
    loadRun();
}

const Run* DefectsPage::currentRun() const {
    return workspace_.current() ? workspace_.project().runs().current(workspace_.current()->id, analysisKey) : nullptr;
}

InspectionOptions DefectsPage::evidenceOptions() const {
    const InspectionOptions form = optionsFromRecord(toRecord(options_));
    InspectionOptions options = currentRun() ? optionsFromRecord(currentRun()->options) : form;
    options.method = Method::GlcmJsd;
    options.periodAcross = form.periodAcross ? form.periodAcross : options.periodAcross;
    options.periodDown = form.periodDown ? form.periodDown : options.periodDown;
    return options;
}

void DefectsPage::followWorkspace() {
    const auto selected = static_cast<int>(workspace_.selection().size());
    inspectSelected_->setEnabled(selected > 0);
    inspectButton_->setEnabled(selected > 0);
    inspectButton_->setText(selected > 1 ? tr("Inspect %n Specimen(s)", nullptr, selected) : tr("Inspect"));
    evidence_->setSubject(workspace_.picture(), workspace_.current() ? workspace_.current()->region : std::nullopt,
                          evidenceOptions());
    loadRun();
}

void DefectsPage::loadRun() {
    const Run* run = currentRun();
    const auto wanted = run ? std::optional(run->id) : std::nullopt;
    if (std::exchange(loadedRun_, wanted) == wanted && wanted) {
        return;
    }
    resultLoader_.cancel();
    if (!workspace_.current()) {
        result_->showMessage(tr("No specimen"), tr("Import photographs, and their defects are listed here."));
    } else if (!run && inHand_.contains(workspace_.current()->id)) {
        result_->showMessage(tr("Inspecting…"), {});
    } else if (!run) {
        result_->showMessage(tr("Not inspected yet"),
                             tr("Press Inspect. The settings above suit most cloth as they are."));
    } else {
        result_->showMessage(tr("Loading…"), {});
        workspace_.attempt([&] {
            resultLoader_.start(
                [packed = workspace_.project().runs().output(*run)](const Progress& progress) {
                    return std::make_shared<const ShownInspection>(fromRecord(unpack(packed, progress)), progress);
                },
                [this, options = optionsFromRecord(run->options), wanted](const auto& shown) {
                    result_->showResult(shown, options, wanted);
                });
        });
    }
}

void DefectsPage::previewCut(double height) {
    InspectionOptions options = evidenceOptions();
    options.cut = height;
    if (const auto findings = evidence_->findings()) {
        resultLoader_.start(
            [findings, options, picture = workspace_.picture()](const Progress& progress) {
                const Detection detection = fuseCrops(findings->evidence, options, progress);
                return std::make_shared<const ShownInspection>(conclude(picture, findings->cloth, detection, progress),
                                                               progress);
            },
            [this, options](const auto& shown) { result_->showResult(shown, options, {}); });
    }
}

void DefectsPage::keepCut(double height) {
    InspectionOptions options = evidenceOptions();
    options.cut = std::round(height * 1000) / 1000;
    if (!workspace_.current()) {
        return;
    }
    const Job* job = workspace_.startJob(
        tr("Cutting the tree"), {inspectionTask(workspace_, *workspace_.current(), options, tr("Move the Cut"))});
    connect(job, &Job::finished, this, [this, job] {
        if (job->state() != Job::State::Done) { // What the drag showed was never stored.
            loadedRun_.reset();
            followWorkspace();
        }
    });
}

void DefectsPage::usePeriod(Qt::Orientation direction, int period) {
    options_.method = Method::GlcmJsd;
    (direction == Qt::Horizontal ? options_.periodAcross : options_.periodDown) =
        std::clamp(period, shortestPeriodByHand, longestPeriod);
    form_->setOptions({});
}

} // namespace pickglass::defects
