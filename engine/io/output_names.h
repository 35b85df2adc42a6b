#pragma once

#include <QStringList>

namespace pickglass::io {

/// For each of `names`, the path in `folder` to which its results add their `suffixes`. A name that would collide
/// with another, or whose results would overwrite one of the files to `spare`, gets "-2", "-3" and so on.
/// Letter case does not tell names apart, since on Windows and macOS it does not.
QStringList outputStems(const QString& folder, const QStringList& names, const QStringList& suffixes,
                        const QStringList& spare = {});

/// `path`, or if something is there already, the same with " (2)", " (3)" and so on.
QString unusedPath(const QString& path);

/// A specimen's name without what a file name cannot hold.
QString safeFileName(const QString& name);

} // namespace pickglass::io
