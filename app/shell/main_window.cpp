#include "app/shell/main_window.h"

#include "app/shell/backup_menu.h"
#include "app/shell/language.h"
#include "app/shell/manual_window.h"
#include "app/shell/project_view.h"
#include "app/shell/recent_projects.h"
#include "app/shell/welcome_page.h"
#include "app/workspace/file_dialogs.h"
#include "engine/core/version.h"
#include "engine/io/output_names.h"
#include "widgets/actions.h"
#include "widgets/labels.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace pickglass {
namespace {

QString unusedProjectFolder() {
    return io::unusedPath(recent::homeFolder() + '/' +
                          MainWindow::tr("Project %1").arg(QDate::currentDate().toString(Qt::ISODate)));
}

} // namespace

MainWindow::MainWindow() : stack_(new QStackedWidget) {
    setCentralWidget(stack_);
    setAcceptDrops(true);
    setWindowIcon(icon("pickglass"));
    makeFileMenu();
    makeOtherMenus();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    }
    showState();
}

Workspace* MainWindow::workspace() const {
    return view_ ? &view_->workspace() : nullptr;
}

void MainWindow::makeFileMenu() {
    QAction* create = onTrigger(makeAction(this, "newProject", tr("&New Project…"), "new-project", QKeySequence::New),
                                [this] { askForNewProject(); });
    QAction* open =
        onTrigger(makeAction(this, "openProject", tr("&Open Project…"), "open", QKeySequence::Open), [this] {
            if (const QString folder = ask::forFolder(this, tr("Choose a Project's Folder"), "projects");
                !folder.isEmpty()) {
                switchProject(folder, Project::open);
            }
        });
    QAction* demo =
        onTrigger(makeAction(this, "openDemo", tr("Open the &Demo Project"), "demo"), [this] { openDemo(); });
    closeProject_ = onTrigger(makeAction(this, "closeProject", tr("&Close Project"), {}, Qt::CTRL | Qt::Key_W),
                              [this] { closeProject(); });

    menus_.file = menuBar()->addMenu(tr("&File"));
    menus_.file->addActions({create, open});
    QMenu* recentMenu = menus_.file->addMenu(tr("Open &Recent"));
    connect(menus_.file, &QMenu::aboutToShow, this, [this, recentMenu] {
        recentMenu->clear();
        for (const QString& folder : recent::projects()) {
            recentMenu->addAction(withoutMnemonic(QDir::toNativeSeparators(folder)), this,
                                  [this, folder] { switchProject(folder, Project::open); });
        }
        recentMenu->setEnabled(!recentMenu->isEmpty());
    });
    menus_.file->addAction(demo);
    menus_.file->addMenu(new BackupMenu(*this));
    menus_.file->addSeparator();
    const auto importFiles = [this] {
        openPaths(ask::forFiles(this, tr("Import"), "photographs", ask::pictureFilter({"*.hdr"})));
    };
    const auto importFolder = [this] {
        if (const QString path = ask::forFolder(this, tr("Import a Folder"), "photographs"); !path.isEmpty()) {
            openPaths({path});
        }
    };
    menus_.import = onTrigger(
        makeAction(this, "importPhotographs", tr("&Import Photographs or Cubes…"), "import", Qt::CTRL | Qt::Key_I),
        importFiles);
    menus_.import->setIconText(tr("Import"));
    menus_.file->addActions({menus_.import, onTrigger(makeAction(this, "importFolder", tr("Import a &Folder…"), {},
                                                                 Qt::CTRL | Qt::SHIFT | Qt::Key_I),
                                                      importFolder)});
    menus_.endOfFileActions = menus_.file->addSeparator();
    menus_.file->addActions({closeProject_, onTrigger(makeAction(this, "quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q),
                                                      [this] { close(); })});

    auto* welcome = new WelcomePage(create, open, demo);
    connect(welcome, &WelcomePage::projectChosen, this,
            [this](const QString& folder) { switchProject(folder, Project::open); });
    stack_->addWidget(welcome);
}

void MainWindow::makeOtherMenus() {
    menus_.edit = menuBar()->addMenu(tr("&Edit"));
    menus_.specimen = menuBar()->addMenu(tr("&Specimen"));
    menus_.analysis = menuBar()->addMenu(tr("&Analysis"));
    menus_.review = menuBar()->addMenu(tr("&Review"));
    menus_.truth = menuBar()->addMenu(tr("&Truth"));
    menus_.reports = menuBar()->addMenu(tr("Re&ports"));
    menus_.view = menuBar()->addMenu(tr("&View"));
    makeLanguageMenu();
    makeThemeMenu();
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(onTrigger(makeAction(this, "manual", tr("&Manual"), {}, Qt::Key_F1), [this] { openManual(); }));
    help->addAction(tr("&About Pickglass"), this, [this] {
        QMessageBox::about(
            this, tr("About Pickglass"),
            tr("<h3>Pickglass %1</h3><p>A workbench for textile laboratories.</p><p>Free software under the "
               "GNU General Public License, version 3 or later. It comes with no warranty.</p>")
                .arg(programVersion()));
    });
    for (QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly)) {
        connect(menu, &QMenu::aboutToShow, menu, [menu] { completeMnemonics(*menu); });
        disableWhileEmpty(*menu);
    }
}

void MainWindow::openManual() {
    auto* manual = findChild<ManualWindow*>();
    (manual ? manual : new ManualWindow(this))
        ->showPage("walk-throughs.md" + (view_ ? '#' + view_->page().key() : QString()));
}

void MainWindow::makeLanguageMenu() {
    QMenu* menu = menus_.view->addMenu(tr("&Language"));
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, tr("As the &System")});
    for (const Language& language : choices) {
        QAction* action = menu->addAction(language.name);
        action->setObjectName("language " + language.code);
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
        connect(action, &QAction::triggered, this, [this, action, code = language.code] {
            action->setChecked(code == chosenLanguage());
            const QStringList open = view_ ? QStringList{workspace()->project().folder().path()} : QStringList();
            if (code != chosenLanguage() && close()) {
                chooseLanguage(code);
                emit restartWanted(open);
            }
        });
    }
    menu->addSeparator();
    menu->addAction(tr("German and Chinese are model-translated"))->setEnabled(false);
}

void MainWindow::makeThemeMenu() {
    QMenu* menu = menus_.view->addMenu(tr("&Colours"));
    auto* group = new QActionGroup(menu);
    const auto saved = static_cast<Theme>(QSettings().value("theme").toInt());
    for (const auto& [theme, label] : {std::pair(Theme::System, tr("As the &System")),
                                       std::pair(Theme::Light, tr("&Light")), std::pair(Theme::Dark, tr("&Dark"))}) {
        QAction* action = menu->addAction(label, this, [theme = theme] {
            QSettings().setValue("theme", static_cast<int>(theme));
            applyTheme(theme);
        });
        action->setCheckable(true);
        action->setChecked(theme == saved);
        group->addAction(action);
    }
    menus_.view->addSeparator();
    applyTheme(saved);
}

void MainWindow::openPaths(const QStringList& paths) {
    if (paths.isEmpty()) {
        return;
    }
    const QFileInfo first(paths.front());
    if (first.fileName() == ProjectFolder::databaseName || ProjectFolder(paths.front()).holdsProject()) {
        switchProject(first.isDir() ? first.filePath() : first.path(), Project::open);
    } else if (view_ || switchProject(unusedProjectFolder(), Project::create)) {
        view_->importPaths(paths);
    }
}

bool MainWindow::switchProject(const QString& folder, std::unique_ptr<Project> (*obtain)(const QString&)) {
    if (view_ && obtain == &Project::open && QFileInfo(folder) == QFileInfo(workspace()->project().folder().path())) {
        return true;
    }
    if (!mayLeaveProject()) {
        return false;
    }
    try {
        std::unique_ptr<Project> project = obtain(folder); // If this fails, the present project stays open.
        recent::remember(project->folder().path());
        delete std::exchange(view_, nullptr);
        view_ = new ProjectView(std::move(project), menus_);
        stack_->setCurrentIndex(stack_->addWidget(view_));
        view_->findChild<QWidget*>("specimens")->setFocus();
        showState();
        return true;
    } catch (const std::exception& failure) {
        showProblem(this, describe(failure));
        return false;
    }
}

bool MainWindow::mayLeaveProject() {
    return !view_ || !workspace()->hasRunningJobs() ||
           confirm(this, tr("A job is still running. If you stop it, what it has finished is kept."),
                   tr("Stop the Job"));
}

bool MainWindow::closeProject() {
    if (!mayLeaveProject()) {
        return false;
    }
    delete std::exchange(view_, nullptr);
    showState();
    return true;
}

void MainWindow::askForNewProject() {
    const QString folder = ask::forNewFile(this, tr("Name the New Project's Folder"), "projects",
                                           QDir(unusedProjectFolder()).dirName(), {});
    if (!folder.isEmpty()) {
        switchProject(folder, Project::create);
    }
}

void MainWindow::openDemo() {
    const QString folder = recent::homeFolder() + '/' + tr("Demo (synthetic)");
    if (switchProject(folder, ProjectFolder(folder).holdsProject() ? Project::open : Project::create)) {
        view_->addDemoSpecimens();
    }
}

void MainWindow::showState() {
    setWindowTitle(view_ ? tr("%1 – Pickglass").arg(workspace()->project().name()) : tr("Pickglass"));
    closeProject_->setEnabled(view_ != nullptr);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!ask::localPaths(*event->mimeData()).isEmpty()) {
        event->setDropAction(Qt::CopyAction); // After a move, the file manager would delete the originals.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openPaths(ask::localPaths(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QSettings().setValue("layout/window", saveGeometry());
    event->setAccepted(closeProject());
}

} // namespace pickglass
