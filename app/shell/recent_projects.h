#pragma once

#include <QStringList>

/// The folders of the projects last opened, newest first.
namespace pickglass::recent {

QStringList projects();
void remember(const QString& folder);

/// Where projects go unless the user says otherwise.
QString homeFolder();

} // namespace pickglass::recent
