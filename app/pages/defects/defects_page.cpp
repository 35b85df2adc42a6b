#include "app/pages/defects/defects_page.h"

#include "app/pages/defects/defects_table.h"
#include "app/pages/defects/demo_cloths.h"
#include "app/pages/defects/evidence_panel.h"
#include "app/pages/defects/inspection_tasks.h"
#include "app/pages/defects/result_panel.h"
#include "app/pages/defects/rolls/roll_dialog.h"
#include "app/pages/defects/specimen_report.h"
#include "app/truth/truth_tabs.h"
#include "app/workspace/analysis_jobs.h"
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
    : workspace_(workspace), jobs_(new AnalysisJobs(workspace, this)), view_(new SpecimenView(workspace)),
      evidence_(new EvidencePanel(view_->canvas())), result_(new ResultPanel(workspace, *view_)),
      form_(new SettingsForm(analysisKey, parametersOf(options_))) {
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

    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(form_);
    layout->addWidget(makeAnalyseButton(workspace_, *this, tr("Inspect")));
    layout->addSpacing(4);
    layout->addWidget(result_, 1);
    tabs_ = new TruthTabs(workspace_, maskAnalysis(), *view_, panel, tr("Inspect and Review"), *form_);
    return tabs_;
}

void DefectsPage::makeActions() {
    rollSheets_ = onTrigger(makeAction(this, "rollSheets", tr("R&oll Sheets…"), "roll", Qt::CTRL | Qt::Key_L),
                            [this] { openDialog(new RollDialog(workspace_, this)); });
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
    connect(jobs_, &AnalysisJobs::changed, this, &DefectsPage::loadRun);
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

    menus.reports->addAction(rollSheets_);
    menus.toolBar->insertAction(menus.endOfReportTools, rollSheets_);
    showActionsWith(*this, {rollSheets_});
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
    jobs_->start(tr("Inspecting %n specimen(s)", nullptr, static_cast<int>(ids.size())), ids,
                 [&](const Specimen& specimen) { return inspectionTask(workspace_, specimen, options); });
}

InspectionOptions DefectsPage::evidenceOptions() const {
    const InspectionOptions form = optionsFromRecord(toRecord(options_));
    const Run* run = workspace_.currentRun(analysisKey);
    InspectionOptions options = run ? optionsFromRecord(run->options) : form;
    options.method = Method::GlcmJsd;
    options.periodAcross = form.periodAcross ? form.periodAcross : options.periodAcross;
    options.periodDown = form.periodDown ? form.periodDown : options.periodDown;
    return options;
}

void DefectsPage::followWorkspace() {
    evidence_->setSubject(workspace_.picture(), workspace_.current() ? workspace_.current()->region : std::nullopt,
                          evidenceOptions());
    loadRun();
}

void DefectsPage::loadRun() {
    const Run* run = workspace_.currentRun(analysisKey);
    const auto wanted = run ? std::optional(run->id) : std::nullopt;
    if (std::exchange(loadedRun_, wanted) == wanted && wanted) {
        return;
    }
    resultLoader_.cancel();
    if (!run) {
        const auto [heading, advice] = jobs_->absence(
            {tr("Not inspected yet"), tr("Press Inspect. The settings above suit most cloth as they are.")});
        result_->showMessage(heading, advice);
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
