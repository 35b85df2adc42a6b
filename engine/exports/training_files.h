#pragma once

#include "engine/core/progress.h"
#include "engine/knitting/learning/model.h"
#include "engine/knitting/learning/training_data.h"

#include <QStringList>

/// The files that the knitting networks learn from and are kept in. Errors name the file.
namespace pickglass::knitting {

/// Each photograph in a folder's `images` with the chart of the same name in its `labels`. Names that share their first
/// two words, as Cable_12_front and Cable_12_back do, are of one design. Without `withPictures`, only charts are read.
std::vector<LabelledSwatch> readSwatches(const QStringList& folders, bool withPictures, const Progress& progress = {});

/// Every chart in these folders.
std::vector<Chart> readDesigns(const QStringList& folders, const Progress& progress = {});

Model readModel(const QString& path);

} // namespace pickglass::knitting
