#include "app/shell/backup_menu.h"

#include "app/shell/main_window.h"
#include "app/shell/recent_projects.h"
#include "app/shell/waiting_dialog.h"
#include "app/workspace/file_dialogs.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"
#include "engine/project/backup.h"
#include "widgets/actions.h"

#include <QMessageBox>

namespace pickglass {
namespace {

void showGoodNews(QWidget* parent, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Information, BackupMenu::tr("Backup"), text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

BackupMenu::BackupMenu(MainWindow& window) : QMenu(tr("&Backup"), &window), window_(window) {
    const QString filter = tr("Backup (*.zip)");
    const auto withChosenBackup = [this, filter](void (BackupMenu::*use)(const QString&)) {
        return [this, filter, use] {
            if (const QString path = ask::forFile(&window_, tr("Choose a Backup"), "backups", filter);
                !path.isEmpty()) {
                (this->*use)(path);
            }
        };
    };
    QAction* save = onTrigger(makeAction(this, "backUp", tr("&Back Up the Project…")), [this, filter] {
        const QString name =
            window_.workspace()->project().name() + ' ' + QDate::currentDate().toString(Qt::ISODate) + ".zip";
        if (const QString path = ask::forNewFile(&window_, tr("Back Up the Project"), "backups", name, filter);
            !path.isEmpty()) {
            backUpTo(path);
        }
    });
    addActions(
        {save,
         onTrigger(makeAction(this, "verifyBackup", tr("&Check a Backup…")), withChosenBackup(&BackupMenu::verify)),
         onTrigger(makeAction(this, "restoreBackup", tr("&Restore a Backup…")),
                   withChosenBackup(&BackupMenu::restore))});
    connect(this, &QMenu::aboutToShow, save, [this, save] { save->setEnabled(window_.workspace() != nullptr); });
}

void BackupMenu::backUpTo(const QString& path) {
    Project& project = window_.workspace()->project();
    const QString folder = project.folder().path();
    const bool hasCubes = !project.specimens().where(std::mem_fn(&Specimen::isCube)).empty();
    if (!window_.closeProject()) {
        return;
    }
    waitFor(
        &window_, tr("Backing up"), [folder, path](const Progress& progress) { backUp(folder, path, progress); },
        [this, folder, hasCubes](bool isDone) {
            window_.openPaths({folder});
            if (isDone) {
                showGoodNews(&window_, hasCubes ? tr("The backup is saved and checked. Cubes that lie outside the "
                                                     "project's folder are not in it.")
                                                : tr("The backup is saved and checked."));
            }
        });
}

void BackupMenu::verify(const QString& path) {
    waitFor(
        &window_, tr("Checking the backup"), [path](const Progress& progress) { verifyBackup(path, progress); },
        [this](bool isWhole) {
            if (isWhole) {
                showGoodNews(&window_, tr("Every file in the backup is as it was saved."));
            }
        });
}

void BackupMenu::restore(const QString& path) {
    const QString folder = io::unusedPath(recent::homeFolder() + '/' + QFileInfo(path).completeBaseName());
    const auto work = [path, folder](const Progress& progress) {
        io::makeFolder(QFileInfo(folder).path());
        restoreBackup(path, folder, progress);
    };
    waitFor(&window_, tr("Restoring the backup"), work, [this, folder](bool isDone) {
        if (isDone) {
            window_.openPaths({folder});
        }
    });
}

} // namespace pickglass
