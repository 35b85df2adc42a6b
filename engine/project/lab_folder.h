#pragma once

#include <QFileInfo>
#include <QSettings>

namespace pickglass {

/// A folder for what belongs to the lab and to no project. It lies beside the user's settings, and may not exist yet.
inline QString labFolder(const QString& name) {
    const QSettings settings(QSettings::IniFormat, QSettings::UserScope, "Pickglass", "Pickglass");
    return QFileInfo(settings.fileName()).path() + '/' + name;
}

} // namespace pickglass
