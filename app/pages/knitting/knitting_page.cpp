#include "app/pages/knitting/knitting_page.h"

#include "app/pages/knitting/chart_evaluation.h"
#include "app/pages/knitting/chart_import.h"
#include "app/pages/knitting/chart_report.h"
#include "app/pages/knitting/demo_swatches.h"
#include "app/pages/knitting/export_dialog.h"
#include "app/pages/knitting/patch_panel.h"
#include "app/pages/knitting/reading_panel.h"
#include "app/pages/knitting/review_panel.h"
#include "app/workspace/file_dialogs.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/project/journal.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/remembered_splitter.h"

#include <QComboBox>
#include <QMenu>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace pickglass::knitting {

PageKind knittingPageKind() {
    return {KnittingPage::tr("Knitting"), "knitting", [](Workspace& workspace) { return new KnittingPage(workspace); },
            demoSwatches};
}

KnittingPage::KnittingPage(Workspace& workspace)
    : workspace_(workspace), session_(new ChartSession(workspace, this)), view_(new SpecimenView(workspace)),
      editor_(new ChartEditor(*session_)), patches_(new PatchPanel(*session_, *view_)),
      reading_(new ReadingPanel(*session_, *this)), review_(new ReviewPanel(*session_, *editor_)),
      evaluation_(new ChartEvaluation(workspace)), importer_(new ChartImporter(*session_, this)),
      patchChooser_(new QComboBox), steps_(new QTabWidget) {
    auto* views = new QStackedWidget;
    views->addWidget(view_);
    views->addWidget(editor_);
    views->addWidget(evaluation_->tables());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new RememberedSplitter("knittingPanel", Qt::Horizontal, views, makeSidePanel(),
                                             RememberedSplitter::Side::After, 350));
    makeActions();

    connect(steps_, &QTabWidget::currentChanged, views, &QStackedWidget::setCurrentIndex);
    focusWithTabs(*steps_, [this](int step) -> QWidget* { return step == Edit ? &editor_->grid() : &view_->canvas(); });
    connect(session_, &ChartSession::changed, this, &KnittingPage::refresh);
    connect(patchChooser_, &QComboBox::activated, this,
            [this] { session_->choosePatch({patchChooser_->currentData().toLongLong()}); });
    connect(reading_, &ReadingPanel::editWanted, this, [this] { steps_->setCurrentIndex(Edit); });
    connect(reading_, &ReadingPanel::chartCompleted, this, [this] {
        review_->showLabelSet(LabelSet::Complete);
        steps_->setCurrentIndex(Edit);
    });
    connect(review_, &ReviewPanel::exportWanted, export_, &QAction::trigger);
    connect(evaluation_, &ChartEvaluation::patchChosen, this, [this](const Patch& patch) {
        emit workspace_.specimenWanted(patch.specimen);
        session_->choosePatch(patch.id);
        steps_->setCurrentIndex(Edit);
    });
    connect(importer_, &ChartImporter::imported, this, [this](Id<Specimen> specimen, LabelSet set) {
        emit workspace_.specimenWanted(specimen);
        review_->showLabelSet(set);
        steps_->setCurrentIndex(Edit);
    });
    refresh();
}

QWidget* KnittingPage::makeSidePanel() {
    auto* reading = new QVBoxLayout(new QWidget);
    reading->addWidget(patches_);
    reading->addWidget(reading_, 1);
    steps_->setObjectName("sideTabs");
    steps_->setDocumentMode(true);
    steps_->setUsesScrollButtons(false);
    steps_->addTab(reading->parentWidget(), tr("Read"));
    steps_->addTab(review_, tr("Edit"));
    steps_->addTab(evaluation_, tr("Evaluate"));
    patchChooser_->setObjectName("patch");
    patchChooser_->setAccessibleName(tr("Patch"));
    patchChooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    steps_->setCornerWidget(patchChooser_);
    return steps_;
}

void KnittingPage::makeActions() {
    const auto importInto = [this](ChartImporter::Place place) {
        return [this, place] {
            if (place == ChartImporter::Place::PatchOnShow && session_->hasOwnChart() &&
                !confirm(this,
                         tr("The imported chart takes the place of yours. Undo brings that back only until the project "
                            "is closed."),
                         tr("Replace"))) {
                return;
            }
            const QString filter = tr("Charts (*.png *.csv *.xlsx *.PNG *.CSV);;All files (*)");
            if (const QString path = ask::forFile(this, tr("Import a Chart"), "charts", filter); !path.isEmpty()) {
                importer_->import(path, place);
            }
        };
    };
    blank_ = onTrigger(makeAction(this, "blankChart", tr("Start a &Blank Chart of This Patch")), [this] {
        const std::optional<Patch> patch = session_->patch();
        session_->adopt(tr("Start a Blank Chart"), Chart(patch ? patch->grid() : standardGrid),
                        workspace_.current()->id, patch ? std::optional(patch->id) : std::nullopt);
        steps_->setCurrentIndex(Edit);
    });
    export_ = onTrigger(makeAction(this, "exportChart", tr("E&xport the Chart…"), "export"),
                        [this] { openDialog(new ExportDialog(*session_, editor_->style(), this)); });
    export_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_E, Qt::CTRL | Qt::Key_E});
    fileActions_ = {onTrigger(makeAction(this, "importChart", tr("Import a C&hart of This Patch…")),
                              importInto(ChartImporter::Place::PatchOnShow)),
                    onTrigger(makeAction(this, "importChartAlone", tr("Import a Chart &without a Photograph…")),
                              importInto(ChartImporter::Place::NewSpecimen)),
                    blank_, export_};
    const auto stepTo = [this](const char* name, const QString& text, Qt::Key key, Step step) {
        stepActions_ << onTrigger(makeAction(this, name, text, {}, key),
                                  [this, step] { steps_->setCurrentIndex(step); });
    };
    stepTo("showPhotograph", tr("Back to the Pho&tograph"), Qt::Key_I, Read);
    stepTo("editChart", tr("&Edit the Chart"), Qt::Key_E, Edit);
    stepTo("evaluateCharts", tr("&Compare the Readings with Confirmed Charts"), Qt::Key_V, Evaluate);
}

void KnittingPage::refresh() {
    const std::optional<Patch>& shown = session_->patch();
    patchChooser_->clear();
    for (const Patch& patch : shown ? patchesOf(workspace_.project(), shown->specimen) : std::vector<Patch>()) {
        patchChooser_->addItem(confirmationOf(workspace_.project(), patch) ? icon("accept") : QIcon(), patch.name,
                               patch.id.value);
    }
    patchChooser_->setCurrentIndex(patchChooser_->findData(shown.value_or(Patch()).id.value));
    patchChooser_->setEnabled(shown.has_value());
    fileActions_.front()->setEnabled(workspace_.current());
    blank_->setEnabled(workspace_.current() && !session_->hasOwnChart());
    export_->setEnabled(!session_->chart().isEmpty());
}

QString KnittingPage::key() const {
    return analysisKey;
}

SpecimenStatus KnittingPage::status(const Specimen& specimen) const {
    return chartStatus(workspace_.project(), specimen);
}

bool KnittingPage::needsAnalysis(Project& project, const Specimen& specimen) const {
    return patchesOf(project, specimen.id).empty() || hasUnreadPatch(project, specimen.id);
}

void KnittingPage::analyse(const SpecimenIds& ids) {
    reading_->read(ids);
}

void KnittingPage::takeDemo(const SpecimenIds& ids) {
    Project& project = workspace_.project();
    for (const Id<Specimen> id : ids) {
        if (project.patches().everOf(id).empty()) {
            workspace_.attempt([&] { project.patches().save({wholePatch(project.specimens()[id], standardGrid)}); });
        }
    }
    analyse(ids);
}

ReportSubject KnittingPage::reportOn(const SpecimenIds& ids) const {
    return chartReport(workspace_.project(), ids);
}

void KnittingPage::adoptRun(Project& project, const Specimen& specimen, const JournalRun& run) const {
    Patch patch = run.patch.value();
    const std::vector<Patch> marked = patchesOf(project, specimen.id);
    if (marked.empty()) {
        patch.specimen = specimen.id;
        patch.name = unusedPatchName(project, specimen.id);
        patch = project.patches().save({patch}).front();
    } else if (marked.size() == 1 && marked.front().placement() == patch.placement()) {
        patch = marked.front();
    } else {
        throw Error(tr("“%1” has other patches in this project, so this chart does not apply.").arg(specimen.name));
    }
    const QJsonObject& read = run.output.summary;
    const PatchReading reading{patch, chartFromJson(read["chart"].toObject()),
                               read["warnings"].toVariant().toStringList()};
    AnalysisPage::adoptRun(project, specimen, {run.analysis, run.options, packReadings({reading})});
}

ResultsTable KnittingPage::resultsTable() const {
    return chartsTable(workspace_.project());
}

void KnittingPage::addActionsTo(const Menus& menus) {
    menus.file->insertActions(menus.endOfFileActions, fileActions_);
    menus.reports->addAction(export_);
    menus.truth->addActions(stepActions_);
    showActionsWith(*this, fileActions_ + stepActions_);
    view_->addActionsTo(menus);
    patches_->addActionsTo(menus);
    reading_->addActionsTo(menus);
    editor_->addActionsTo(menus);
    review_->addActionsTo(menus);
}

} // namespace pickglass::knitting
