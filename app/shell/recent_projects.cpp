#include "app/shell/recent_projects.h"

#include <QSettings>
#include <QStandardPaths>

namespace pickglass::recent {

QStringList projects() {
    return QSettings().value("recentProjects").toStringList();
}

void remember(const QString& folder) {
    constexpr int mostRemembered = 8;
    QStringList folders = projects();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue("recentProjects", folders.mid(0, mostRemembered));
}

QString homeFolder() {
    return QSettings()
        .value("projectsFolder", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Pickglass")
        .toString();
}

} // namespace pickglass::recent
