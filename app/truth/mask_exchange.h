#pragma once

#include "app/workspace/workspace.h"

/// Ground truth to and from other tools, as jobs.
namespace pickglass {

struct MasksOfSpecimen {
    Id<Specimen> specimen;
    QStringList files;
};

/// Each becomes a version of its own, so no one's work is replaced. `strays` are reported as fitting no specimen.
void importMasks(Workspace& workspace, const QString& analysis, const std::vector<MasksOfSpecimen>& masks,
                 const QStringList& strays);

/// Takes every picture in `folder` as the mask of the specimen with its name.
void importMaskFolder(Workspace& workspace, const QString& analysis, const QString& folder);

/// Writes the photographs that have a truth, with their masks and a COCO file, into a new folder within `parent`.
void exportTruth(Workspace& workspace, const QString& analysis, const QString& parent);

} // namespace pickglass
