#pragma once

#include "engine/core/progress.h"

#include <QString>

/// A backup is a ZIP file of a project's folder, with the SHA-256 of each file. Each function returns how many files
/// there are, and throws an Error that names the file at fault.
namespace pickglass {

/// The project must not be open. An earlier file at `path` is replaced only once the new one has been verified.
int backUp(const QString& project, const QString& path, const Progress& progress = {});
int verifyBackup(const QString& path, const Progress& progress = {});
/// `project` must not exist yet, and appears only when it is whole.
int restoreBackup(const QString& path, const QString& project, const Progress& progress = {});

} // namespace pickglass
