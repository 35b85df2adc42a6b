#include "app/shell/project_view.h"

#include "app/pages/page_list.h"
#include "app/reports/issued_reports_dialog.h"
#include "app/reports/laboratory_dialog.h"
#include "app/reports/report_dialog.h"
#include "app/reports/results_export.h"
#include "app/shell/history_dialog.h"
#include "app/shell/importer.h"
#include "app/shell/job_panel.h"
#include "app/shell/journal_import.h"
#include "app/shell/samples_dialog.h"
#include "app/shell/specimen_panel.h"
#include "app/shell/toolbar_choosers.h"
#include "app/workspace/file_dialogs.h"
#include "engine/io/output_names.h"
#include "engine/project/journal.h"
#include "widgets/actions.h"
#include "widgets/labels.h"
#include "widgets/remembered_splitter.h"

#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace pickglass {

ProjectView::ProjectView(std::unique_ptr<Project> project, Menus menus, QWidget* parent)
    : QWidget(parent), workspace_(std::move(project), this), importer_(new Importer(workspace_, this)),
      pages_(new QTabWidget) {
    pages_->setDocumentMode(true);
    for (const PageKind& kind : pageKinds()) {
        pages_->addTab(kind.create(workspace_), icon(kind.iconName), kind.title);
    }
    specimens_ = new SpecimenPanel(workspace_, [this](const Specimen& specimen) { return page().status(specimen); });
    auto* jobs = new JobPanel;
    auto* side = new QWidget;
    auto* sideLayout = new QVBoxLayout(side);
    sideLayout->setContentsMargins({});
    sideLayout->setSpacing(0);
    sideLayout->addWidget(specimens_, 1);
    sideLayout->addWidget(jobs);

    auto* toolBar = new QToolBar;
    setRole(toolBar, "main");
    toolBar->setIconSize({20, 20});
    toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(toolBar);
    layout->addWidget(
        new RememberedSplitter("specimens", Qt::Horizontal, pages_, side, RememberedSplitter::Side::Before, 250), 1);

    for (int index = 0; index < pages_->count(); ++index) {
        addAction({}, Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                  [this, index] { pages_->setCurrentIndex(index); });
    }
    menus.toolBar = toolBar;
    addImportActions(menus);
    addAnalysisActions(menus);
    addReportActions(menus);
    addProjectActions(menus);
    specimens_->addActionsTo(menus);
    for (int index = 0; index < pages_->count(); ++index) {
        static_cast<AnalysisPage*>(pages_->widget(index))->addActionsTo(menus);
    }
    QAction* analyseOnImport = rememberedSwitch(makeAction(this, "analyseOnImport", tr("Analyse on I&mport")), true);
    menus.analysis->addAction(analyseOnImport);

    connect(&workspace_, &Workspace::importWanted, importer_, &Importer::importQuietly);
    connect(&workspace_, &Workspace::operatorChanged, &specimens_->model(), &SpecimenModel::refreshAll);
    connect(importer_, &Importer::firstArrived, specimens_, &SpecimenPanel::showSpecimen);
    connect(importer_, &Importer::photographsImported, this, [this, analyseOnImport](const SpecimenIds& ids) {
        if (analyseOnImport->isChecked()) {
            page().analyse(ids);
        }
    });
    connect(importer_, &Importer::cubesImported, this, [this, analyseOnImport](const SpecimenIds& ids) {
        for (int index = 0; !page().readsCubes() && index < pages_->count(); ++index) {
            pages_->setCurrentIndex(index);
        }
        if (analyseOnImport->isChecked() && !ids.empty()) {
            page().analyse(ids);
        }
    });
    connect(importer_, &Importer::masksFound, this,
            [this](const std::vector<MasksOfSpecimen>& masks, const QStringList& strays) {
                importMasks(workspace_, page().key(), masks, strays);
            });
    const QString pageKey = "layout/page";
    pages_->setCurrentIndex(workspace_.project().specimens().all().empty() ? 0 : QSettings().value(pageKey).toInt());
    connect(pages_, &QTabWidget::currentChanged, this, [pageKey](int index) { QSettings().setValue(pageKey, index); });
    connect(pages_, &QTabWidget::currentChanged, &specimens_->model(), &SpecimenModel::refreshAll);
    connect(&workspace_, &Workspace::jobStarted, jobs, &JobPanel::watch);
    connect(&workspace_, &Workspace::problem, this, [this](const QString& message) {
        showProblem(QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this, message);
    });
}

ProjectView::~ProjectView() {
    // The children refer to the workspace, which as a member would otherwise go first.
    workspace_.disconnect();
    pages_->disconnect();
    while (children().constLast() != &workspace_) {
        delete children().constLast();
    }
}

AnalysisPage& ProjectView::page() const {
    return *static_cast<AnalysisPage*>(pages_->currentWidget());
}

void ProjectView::addImportActions(const Menus& menus) {
    auto* camera = new CameraChooser(workspace_);
    menus.file->insertAction(menus.endOfFileActions, camera->menu()->menuAction());
    menus.toolBar->addAction(menus.import);
    menus.toolBar->addWidget(camera);
    menus.toolBar->addSeparator();
}

void ProjectView::addAnalysisActions(const Menus& menus) {
    QAction* selected =
        onTrigger(makeAction(this, "analyseSelected", tr("&Analyse the Selected Specimens"), "run", Qt::Key_F5),
                  [this] { page().analyse(workspace_.selection()); });
    QAction* rest = onTrigger(
        makeAction(this, "analyseRest", tr("Analyse All &New and Out of Date"), {}, Qt::SHIFT | Qt::Key_F5), [this] {
            SpecimenIds ids;
            for (const Specimen& specimen : workspace_.project().specimens().all()) {
                if (page().needsAnalysis(workspace_.project(), specimen)) {
                    ids.push_back(specimen.id);
                }
            }
            page().analyse(ids);
        });
    needSelection(selected);
    menus.analysis->addActions({selected, rest});
}

void ProjectView::needSelection(QAction* action) {
    const auto follow = [this, action] { action->setEnabled(!workspace_.selection().empty()); };
    connect(&workspace_, &Workspace::selectionChanged, action, follow);
    follow();
}

void ProjectView::addReportActions(Menus& menus) {
    QAction* report = onTrigger(
        makeAction(this, "report", tr("&Report on the Selected Specimens…"), "report", Qt::CTRL | Qt::Key_R), [this] {
            workspace_.attempt(
                [&] { openDialog(new ReportDialog(workspace_, page().reportOn(workspace_.selection()), this)); });
        });
    report->setIconText(tr("Report"));
    needSelection(report);
    const auto exportFor = [this](io::CsvDialect dialect) {
        return [this, dialect] {
            const QString name = io::safeFileName(tr("%1 results").arg(workspace_.project().name())) + ".csv";
            if (const QString path =
                    ask::forNewFile(this, tr("Export the Results"), "tables", name, tr("Table (*.csv)"));
                !path.isEmpty()) {
                exportResults(workspace_, page().resultsTable(), dialect, path);
            }
        };
    };
    menus.reports->addActions(
        {report,
         onTrigger(makeAction(this, "issuedReports", tr("&Issued Reports…")),
                   [this] { openDialog(new IssuedReportsDialog(workspace_, this)); }),
         onTrigger(makeAction(this, "laboratory", tr("&Laboratory's Name and Logo…")),
                   [this] { openDialog(new LaboratoryDialog(this)); }),
         onTrigger(makeAction(this, "csvEnglish", tr("Export All Results for &English Excel…"), "table"),
                   exportFor(io::CsvDialect::English)),
         onTrigger(makeAction(this, "csvGerman", tr("Export All Results for &German Excel…"), "table"),
                   exportFor(io::CsvDialect::German))});
    menus.toolBar->addAction(report);
    menus.endOfReportTools = menus.toolBar->addSeparator();
}

void ProjectView::addProjectActions(const Menus& menus) {
    QAction* undo = workspace_.undoStack().createUndoAction(this);
    QAction* redo = workspace_.undoStack().createRedoAction(this);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIcon(icon("undo"));
    redo->setIcon(icon("redo"));
    undo->setIconText(tr("Undo"));
    redo->setIconText(tr("Redo"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    QAction* samples = onTrigger(makeAction(this, "samples", tr("Sa&mples…"), "samples", Qt::CTRL | Qt::Key_M), [this] {
        auto* dialog = new SamplesDialog(workspace_, this);
        connect(dialog, &SamplesDialog::tableChosen, importer_, &Importer::importSampleTable);
        openDialog(dialog);
    });
    QAction* history = onTrigger(makeAction(this, "history", tr("&History…"), "history", Qt::CTRL | Qt::Key_H),
                                 [this] { openDialog(new HistoryDialog(workspace_, this)); });
    auto* operators = new OperatorChooser(workspace_);
    menus.edit->addActions({undo, redo, samples, history, operators->menu()->menuAction()});

    menus.toolBar->addActions({samples, history});
    menus.toolBar->addSeparator();
    menus.toolBar->addActions({undo, redo});
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    menus.toolBar->addWidget(gap);
    menus.toolBar->addWidget(operators);
}

void ProjectView::importPaths(const QStringList& paths) {
    const QStringList entries = findJournalEntries(paths);
    if (entries.isEmpty()) {
        importer_->importPaths(paths);
    } else {
        const QList<AnalysisPage*> pages = findChildren<AnalysisPage*>();
        importJournal(workspace_, entries, {pages.begin(), pages.end()});
    }
}

void ProjectView::addDemoSpecimens() {
    const std::vector<PageKind> kinds = pageKinds();
    const std::vector<Specimen> present = workspace_.project().specimens().where(std::mem_fn(&Specimen::isSynthetic));
    std::vector<std::pair<DemoSpecimen, AnalysisPage*>> missing;
    for (int index = 0; index < pages_->count(); ++index) {
        for (const DemoSpecimen& demo : kinds[index].demoSpecimens()) {
            if (std::ranges::none_of(present, [&](const Specimen& specimen) {
                    return QFileInfo(specimen.source).completeBaseName() == demo.name;
                })) {
                missing.emplace_back(demo, static_cast<AnalysisPage*>(pages_->widget(index)));
            }
        }
    }
    importer_->importDemo(missing);
}

} // namespace pickglass
