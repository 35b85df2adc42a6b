#include "app/pages/defects/defects_page.h"

#include "app/pages/defects/demo_cloths.h"
#include "app/pages/defects/evidence_panel.h"
#include "app/pages/defects/inspection_tasks.h"
#include "app/pages/defects/result_panel.h"
#include "app/workspace/specimen_view.h"
#include "engine/defects/published/block_verdict.h"
#include "engine/defects/record.h"
#include "widgets/actions.h"
#include "widgets/parameter_form.h"
#include "widgets/remembered_splitter.h"

#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::defects {

PageKind defectsPageKind() {
    return {DefectsPage::tr("Defects"), "defects", [](Workspace& workspace) { return new DefectsPage(workspace); },
            demoCloths};
}

DefectsPage::DefectsPage(Workspace& workspace)
    : workspace_(workspace), view_(new SpecimenView(workspace)), evidence_(new EvidencePanel(view_->canvas())),
      result_(new ResultPanel(workspace)), form_(new ParameterForm(parametersOf(options_))),
      inspectButton_(new QPushButton) {
    using enum RememberedSplitter::Side;
    auto* middle = new RememberedSplitter("defectsEvidence", Qt::Vertical, view_, evidence_, After, 215);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new RememberedSplitter("defectsPanel", Qt::Horizontal, middle, makeSidePanel(), After, 370));
    view_->canvas().addOverlay(&layer_);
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
    layout->addSpacing(8);
    layout->addWidget(result_, 1);
    return panel;
}

void DefectsPage::makeActions() {
    inspectSelected_ = onTrigger(makeAction(this, "inspectSelected", tr("&Inspect Selected"), "run", Qt::Key_F5),
                                 [this] { analyse(workspace_.selection()); });
    inspectRest_ = onTrigger(
        makeAction(this, "inspectRest", tr("Inspect All &New and Out of Date"), {}, Qt::SHIFT | Qt::Key_F5), [this] {
            SpecimenIds ids;
            for (const Specimen& specimen : workspace_.project().specimens().all()) {
                const Run* run = workspace_.project().runs().current(specimen.id, analysisKey);
                if (!run || run->isStaleFor(specimen)) {
                    ids.push_back(specimen.id);
                }
            }
            analyse(ids);
        });
    inspectButton_->setToolTip(inspectSelected_->toolTip());
    connect(inspectButton_, &QPushButton::clicked, inspectSelected_, &QAction::trigger);

    const auto addSwitch = [this](QAction* action, bool initially, const std::function<void(bool)>& apply) {
        view_->addOverlayAction(rememberedSwitch(action, initially));
        connect(action, &QAction::toggled, this, apply);
        apply(action->isChecked());
    };
    addSwitch(makeAction(this, "heatMap", tr("Heat &Map"), "heat", Qt::Key_T), false, [this](bool isOn) {
        layer_.showsHeat = isOn;
        view_->canvas().update();
    });
    addSwitch(makeAction(this, "blockPlots", tr("&Plots of the Published Method"), "tree", Qt::Key_D), true,
              [this](bool isOn) { evidence_->setVisible(isOn); });
}

void DefectsPage::connectParts() {
    connect(&workspace_, &Workspace::currentChanged, this, &DefectsPage::followWorkspace);
    connect(&workspace_, &Workspace::selectionChanged, this, &DefectsPage::followWorkspace);
    connect(&workspace_, &Workspace::pictureChanged, this, &DefectsPage::followWorkspace);
    connect(&workspace_.project().runs(), &RunStore::currentChanged, this, &DefectsPage::followWorkspace);
    connect(form_, &ParameterForm::edited, this, &DefectsPage::followWorkspace);
    connect(&resultLoader_, &Preview::failed, this,
            [this](const QString& message) { result_->showMessage(tr("The result cannot be shown"), message); });
    connect(result_, &ResultPanel::defectChosen, this, [this](int index) {
        selectDefect(index);
        const QRectF bounds = toQt(layer_.shown->inspection.defects[index].bounds);
        view_->canvas().zoomTo(bounds);
        evidence_->showSectionAt(bounds.center());
    });
    connect(&view_->canvas(), &Canvas::clicked, this, [this](QPointF point) {
        selectDefect(layer_.defectNear(point, 8 / view_->canvas().viewport().zoom));
        result_->select(layer_.selected);
        if (!layer_.selected) {
            evidence_->pickBlockAt(point);
        }
    });
    connect(evidence_, &EvidencePanel::cutDragged, this, &DefectsPage::previewCut);
    connect(evidence_, &EvidencePanel::cutDropped, this, &DefectsPage::keepCut);
    connect(evidence_, &EvidencePanel::periodPicked, this, &DefectsPage::usePeriod);
}

void DefectsPage::addActionsTo(const Menus& menus) {
    menus.analysis->addActions({inspectSelected_, inspectRest_});
    view_->addActionsTo(menus);
}

SpecimenStatus DefectsPage::status(const Specimen& specimen) const {
    const Run* run = workspace_.project().runs().current(specimen.id, analysisKey);
    if (!run) {
        return {tr("Not inspected"), Tone::Neutral};
    }
    if (run->isStaleFor(specimen)) {
        return {tr("Out of date"), Tone::Doubtful};
    }
    const InspectionSummary summary = summaryFromRecord(run->summary);
    if (summary.isDoubtful) {
        return {tr("Check the photograph"), Tone::Doubtful};
    }
    return summary.defects == 0 ? SpecimenStatus{tr("No defects"), Tone::Good}
                                : SpecimenStatus{tr("%n defect(s)", nullptr, summary.defects), Tone::Bad};
}

void DefectsPage::analyse(const SpecimenIds& ids) {
    const InspectionOptions options = optionsFromRecord(toRecord(options_)); // Without what the form hides.
    std::vector<Task> tasks;
    for (const Id<Specimen> id : ids) {
        tasks.push_back(inspectionTask(workspace_, workspace_.project().specimens()[id], options));
    }
    workspace_.startJob(tr("Inspecting %n specimen(s)", nullptr, static_cast<int>(ids.size())), std::move(tasks));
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
    const auto wanted = run ? std::optional(std::pair(run->id, run->isStaleFor(*workspace_.current()))) : std::nullopt;
    if (std::exchange(loadedRun_, wanted) == wanted && wanted) {
        return;
    }
    resultLoader_.cancel();
    layer_.shown.reset();
    selectDefect({});
    if (!wanted) {
        result_->showMessage(workspace_.current() ? tr("Not inspected yet") : tr("No specimen"),
                             workspace_.current() ? tr("Press Inspect. The settings above suit most cloth as they are.")
                                                  : tr("Import photographs, and their defects are listed here."));
        return;
    }
    result_->showMessage(tr("Loading…"), {});
    workspace_.attempt([&] {
        resultLoader_.start(
            [packed = workspace_.project().runs().output(*run)](const Progress& progress) {
                return std::make_shared<const ShownInspection>(fromRecord(unpack(packed, progress)), progress);
            },
            [this, options = optionsFromRecord(run->options), isStale = wanted->second](const auto& shown) {
                showInspection(shown, options, isStale);
            });
    });
}

void DefectsPage::showInspection(std::shared_ptr<const ShownInspection> shown, const InspectionOptions& options,
                                 bool isStale) {
    layer_.shown = std::move(shown);
    selectDefect({});
    result_->showResult(*layer_.shown, options, isStale);
}

void DefectsPage::selectDefect(std::optional<int> index) {
    layer_.selected = index;
    view_->canvas().update();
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
            [this, options](const auto& shown) { showInspection(shown, options, false); });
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
    form_->refresh();
    followWorkspace();
}

} // namespace pickglass::defects
