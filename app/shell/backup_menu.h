#pragma once

#include <QMenu>

namespace pickglass {

class MainWindow;

/// Backs up the open project, and checks and restores backups.
class BackupMenu : public QMenu {
    Q_OBJECT

public:
    explicit BackupMenu(MainWindow& window);

    /// The project is closed meanwhile, so that the backup is of one moment.
    void backUpTo(const QString& path);
    /// Into a new folder among the user's projects, which it opens.
    void restore(const QString& path);

private:
    void verify(const QString& path);

    MainWindow& window_;
};

} // namespace pickglass
