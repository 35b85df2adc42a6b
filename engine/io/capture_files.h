#pragma once

#include "engine/core/progress.h"

#include <QStringList>

namespace pickglass::io {

/// The headers that make up one capture. A reference that is not there is empty.
struct CaptureFiles {
    QString cube;
    QString white;
    QString dark;
    QString whiteDark; ///< The dark at the white's exposure.

    /// The cube's, without Specim's REFLECTANCE_ in front.
    [[nodiscard]] QString name() const;
};

/// Whether `path` is a folder, a header, or a data file with a header beside it.
bool isCapturePath(const QString& path);

/// Throws an Error if there is none.
QString dataFileOf(const QString& headerPath);

/// From a capture's folder, its header or its data file. Errors give the cause alone.
CaptureFiles findCapture(const QString& path);

struct CapturesAndRest {
    QStringList captures; ///< The header of each.
    QStringList pictures;
};

/// Takes the captures out of `pictures`, and finds those below `paths`. A capture's own previews are dropped.
CapturesAndRest separateCaptures(const QStringList& paths, const QStringList& pictures, const Progress& progress = {});

} // namespace pickglass::io
