#include "app/pages/motifs/motifs_page.h"

#include "app/pages/motifs/motif_exports.h"
#include "app/pages/motifs/motif_results.h"
#include "app/pages/motifs/search_plots.h"
#include "app/pages/motifs/segmenter.h"
#include "app/pages/motifs/spectra_panel.h"
#include "app/pages/motifs/steering.h"
#include "app/pages/motifs/view_bar.h"
#include "app/truth/truth_tabs.h"
#include "app/workspace/analysis_jobs.h"
#include "app/workspace/file_dialogs.h"
#include "app/workspace/run_chooser.h"
#include "app/workspace/settings_form.h"
#include "app/workspace/specimen_view.h"
#include "engine/io/output_names.h"
#include "engine/motifs/record.h"
#include "engine/synthetic/silk.h"
#include "widgets/actions.h"
#include "widgets/canvas/drag_tools.h"
#include "widgets/remembered_splitter.h"

#include <QHideEvent>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace pickglass::motifs {
namespace {

std::vector<DemoSpecimen> demoSilks() {
    std::vector<DemoSpecimen> specimens;
    const auto add = [&](const QString& name, const synthetic::SilkRecipe& recipe) {
        specimens.push_back({name, Scale{3}, [recipe] {
                                 const synthetic::Silk silk = weaveSilk(recipe);
                                 return DemoSpecimen::Drawing{silk.cube, silk.truth};
                             }});
    };
    add(MotifsPage::tr("Silk print, stained"), {.isStained = true});
    add(MotifsPage::tr("Silk, hidden motifs"), {.figuring = synthetic::Figuring::Lookalike, .seed = 2});
    add(MotifsPage::tr("Silk damask"), {.figuring = synthetic::Figuring::Damask, .seed = 3});
    return specimens;
}

} // namespace

PageKind motifsPageKind() {
    return {MotifsPage::tr("Motifs"), "motifs", [](Workspace& workspace) { return new MotifsPage(workspace); },
            demoSilks};
}

MotifsPage::MotifsPage(Workspace& workspace)
    : workspace_(workspace), source_(new CubeSource(workspace, this)),
      segmenter_(new Segmenter(workspace, *source_, this)), view_(new SpecimenView(workspace)),
      viewBar_(new ViewBar(workspace, *source_, *view_)), gallery_(new Gallery(workspace, view_->canvas())),
      steering_(new Steering(workspace, *view_, this)), spectra_(new SpectraPanel(workspace, *source_, *view_)),
      plots_(new SearchPlots(spectra_)), form_(new SettingsForm(analysisKey, parametersOf(options_))) {
    if (workspace.project().classesOf(analysisKey).empty()) {
        workspace.attempt([&] { workspace.project().classes().save({{{}, analysisKey, 1, tr("Motif"), "#19d36b"}}); });
    }
    auto* viewer = new QVBoxLayout(new QWidget);
    viewer->setContentsMargins({});
    viewer->setSpacing(0);
    viewer->addWidget(view_, 1);
    viewer->addWidget(viewBar_);
    using enum RememberedSplitter::Side;
    auto* middle = new RememberedSplitter("motifsPlots", Qt::Vertical, viewer->parentWidget(), plots_, After, 190);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new RememberedSplitter("motifsPanel", Qt::Horizontal, middle, makeSidePanel(), After, 370));
    makeActions();
    makeCubeActions();
    connectParts();
    enableActions();
}

QWidget* MotifsPage::makeSidePanel() {

    auto* layout = new QVBoxLayout(new QWidget);
    layout->addWidget(form_);
    layout->addWidget(makeAnalyseButton(workspace_, *this, tr("Cut Motifs")));
    layout->addWidget(gallery_, 1);
    layout->addWidget(new RunChooser(workspace_, analysisKey, describeRequest, layout->parentWidget()));
    tabs_ = new TruthTabs(workspace_, maskAnalysis(), *view_, layout->parentWidget(), tr("Cut and Review"), *form_);
    return tabs_;
}

void MotifsPage::makeActions() {
    const auto withFolder = [this](const std::function<void(const QString&)>& work) {
        return [this, work] {
            if (const QString folder = ask::forFolder(this, tr("Choose Where to Put the New Folder"), "motifs");
                !folder.isEmpty()) {
                work(folder);
            }
        };
    };
    resultActions_ = {
        onTrigger(
            makeAction(this, "exportMotifs", tr("&Export the Motifs…"), "export", Qt::CTRL | Qt::SHIFT | Qt::Key_E),
            withFolder([this](const QString& folder) { exportTo(folder); })),
        onTrigger(makeAction(this, "exportDrawn", tr("Export the Truth as Motifs…")),
                  withFolder([this](const QString& folder) { exportTruthAsMotifs(workspace_, folder); }))};
    connect(gallery_, &Gallery::exportWanted, resultActions_.front(), &QAction::trigger);
}

void MotifsPage::makeCubeActions() {
    auto* panelTool = new DragTool(DragTool::Figure::Rectangle, this);
    connect(panelTool, &DragTool::dragged, this, [this](QLineF diagonal) {
        if (const cv::Rect panel = pixelsSpanned(diagonal, workspace_.current()->size());
            !panel.empty() && workspace_.current()->isCube()) {
            view_->putToolDown();
            source_->setPanel(panel);
        }
    });
    const auto write = [this](const Bands& bands) {
        const std::shared_ptr<const Cube> cube = source_->cube();
        const QString name = io::safeFileName(tr("%1 corrected").arg(workspace_.current()->name)) + ".hdr";
        if (const QString path = ask::forNewFile(this, tr("Write as ENVI"), "motifs", name, tr("ENVI header (*.hdr)"));
            !path.isEmpty()) {
            exportCube(workspace_, cube, bands, path);
        }
    };
    cubeActions_ = {
        view_->registerTool(makeAction(this, "markPanel", tr("Mark the &White Panel"), "panel"), panelTool,
                            tr("Drag a rectangle within the white panel. Esc cancels.")),
        onTrigger(makeAction(this, "clearPanel", tr("Clear the White Panel")), [this] { source_->setPanel({}); }),
        onTrigger(makeAction(this, "turnCube", tr("&Turn the Cube Clockwise"), "redo"), [this] { source_->turn(); }),
        onTrigger(
            makeAction(this, "writeCube", tr("Write the Corrected Cube as ENVI…")),
            [this, write] { write(source_->cube()->usableBands(bandsFromText(workspace_.current()->excludedBands))); }),
        onTrigger(makeAction(this, "writeBands", tr("Write the Selected Bands as ENVI…")),
                  [this, write] { write(segmenter_->shown()->result.bands); })};
    view_->addToToolBar(cubeActions_.front());
}

void MotifsPage::connectParts() {
    connect(segmenter_, &Segmenter::shownChanged, this, [this] {
        const std::shared_ptr<const ShownMotifs>& shown = segmenter_->shown();
        gallery_->setMotifs(shown, segmenter_->absence());
        spectra_->setSelected(shown ? shown->result.bands : Bands());
        plots_->showResult(shown ? shown->result : Segmentation(),
                           shown ? requestFromRecord(shown->run.options).options.smallestArea : 1);
        enableActions();
    });
    connect(segmenter_, &Segmenter::workingsChanged, this, [this] {
        viewBar_->setWorkings(segmenter_->workings(),
                              segmenter_->shown() ? segmenter_->shown()->result.bands : Bands());
    });
    connect(segmenter_, &Segmenter::frontEvolved, plots_, &SearchPlots::showPassingFront);
    connect(plots_, &SearchPlots::bandsPicked, this, [this](const Bands& bands) {
        segmenter_->start({segmenter_->shown()->run.specimen},
                          requestFromRecord(segmenter_->shown()->run.options).options, bands, tr("Choose Other Bands"));
    });
    connect(gallery_, &Gallery::visibilityChanged, this, [this](bool isVisible) {
        if (!isVisible && std::ranges::any_of(steering_->tools(), &QAction::isChecked)) {
            view_->putToolDown();
        }
        steering_->setActive(isVisible);
    });
    connect(source_, &CubeSource::changed, this, &MotifsPage::enableActions);

    connect(&workspace_, &Workspace::currentChanged, this, &MotifsPage::enableActions);

    afterEdit_.setSingleShot(true);
    afterEdit_.setInterval(250);
    afterEdit_.callOnTimeout([this] { redoCurrent(); });
    const auto pause = [this](bool isOfForm) {
        isFormEdited_ = isOfForm || (isFormEdited_ && afterEdit_.isActive());
        afterEdit_.start();
    };
    connect(form_, &SettingsForm::edited, this, [pause] { pause(true); });
    connect(segmenter_, &Segmenter::runChosen, this, [this](const QJsonObject& options) {
        form_->setOptions(options);
        afterEdit_.stop();
    });
    connect(steering_, &Steering::changed, this, [pause] { pause(false); });
    connect(&workspace_, &Workspace::selectionChanged, &afterEdit_, &QTimer::stop);
}

void MotifsPage::enableActions() {
    const Specimen* specimen = workspace_.current();
    const bool hasCube = specimen && specimen->isCube() && source_->cube();
    const bool hasResult = specimen && segmenter_->shown() && !segmenter_->shown()->run.isStaleFor(*specimen);
    for (QAction* action : cubeActions_) {
        action->setEnabled(hasCube);
    }
    cubeActions_[1]->setEnabled(hasCube && specimen->panel);
    cubeActions_.last()->setEnabled(hasCube && hasResult);
    resultActions_.front()->setEnabled(hasResult);
    resultActions_.last()->setEnabled(specimen);
}

SegmentationOptions MotifsPage::options() const {
    return requestFromRecord(form_->options()).options;
}

void MotifsPage::redoCurrent() {
    if (const std::shared_ptr<const ShownMotifs> shown = segmenter_->shown()) {
        const Request before = requestFromRecord(shown->run.options);
        SegmentationOptions wanted = options();
        if (!isFormEdited_) { // Strokes steer the automatic method, and change none of the run's other settings.
            wanted = {Method::Automatic,
                      before.options.sensitivity,
                      before.options.smallestArea,
                      {before.options.search.bandCount}};
        }
        const bool keepsBands = before.options.search == wanted.search && !shown->run.isStaleFor(*workspace_.current());
        segmenter_->start({shown->run.specimen}, wanted, keepsBands ? before.chosen : Bands(),
                          isFormEdited_ ? tr("Change the Settings") : QString());
    }
}

void MotifsPage::exportTo(const QString& parent) {
    if (const std::shared_ptr<const ShownMotifs> shown = segmenter_->shown();
        shown && gallery_->kept().size() == shown->result.motifs.size()) {
        exportMotifs(workspace_, *shown, gallery_->kept(),
                     source_->cube() ? source_->cube()->wavelengths : std::vector<double>(), parent);
    }
}

QString MotifsPage::key() const {
    return analysisKey;
}

SpecimenStatus MotifsPage::status(const Specimen& specimen) const {
    const Run* run = workspace_.project().runs().current(specimen.id, analysisKey);
    if (!run || run->isStaleFor(specimen)) {
        return run ? SpecimenStatus{tr("Out of date"), Tone::Doubtful} : SpecimenStatus{tr("Not cut"), Tone::Neutral};
    }
    const Review review = reviewOf(workspace_.project(), specimen, analysisKey);
    const auto kept = static_cast<int>(std::ranges::count(keptMotifs(run->summary, review), true));
    const QString text = tr("%n motif(s)", nullptr, kept);
    return {review.confirmation ? tr("%1, confirmed").arg(text) : text, kept > 0 ? Tone::Good : Tone::Doubtful,
            !review.confirmation};
}

void MotifsPage::analyse(const SpecimenIds& ids) {
    afterEdit_.stop();
    segmenter_->start(ids, options());
}

ReportSubject MotifsPage::reportOn(const SpecimenIds& ids) const {
    return motifReport(workspace_.project(), ids);
}

ResultsTable MotifsPage::resultsTable() const {
    return motifsTable(workspace_.project());
}

void MotifsPage::addActionsTo(const Menus& menus) {
    menus.analysis->addActions(spectra_->menuActions() + cubeActions_);
    menus.review->addActions(steering_->tools());
    menus.reports->addActions(resultActions_);
    showActionsWith(*this, spectra_->menuActions() + cubeActions_ + steering_->tools() + resultActions_);
    gallery_->addActionsTo(menus);
    view_->addActionsTo(menus);
    tabs_->addActionsTo(menus);
}

void MotifsPage::showEvent(QShowEvent* /*event*/) {
    source_->setActive(true);
    segmenter_->setActive(true);
}

void MotifsPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) { // A cube takes hundreds of megabytes.
        source_->setActive(false);
        segmenter_->setActive(false);
    }
}

} // namespace pickglass::motifs
