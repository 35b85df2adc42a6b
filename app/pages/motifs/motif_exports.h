#pragma once

#include "app/pages/motifs/gallery.h"

/// Of the current specimen, as jobs.
namespace pickglass::motifs {

/// Into a new folder within `parent`.
void exportMotifs(Workspace& workspace, const ShownMotifs& shown, const std::vector<bool>& kept,
                  const std::vector<double>& wavelengths, const QString& parent);
/// The same from the specimen's truth, for motifs that were corrected by hand.
void exportTruthAsMotifs(Workspace& workspace, const QString& parent);

/// Refuses to write over any cube.
void exportCube(Workspace& workspace, const std::shared_ptr<const Cube>& cube, const Bands& bands,
                const QString& headerPath);

} // namespace pickglass::motifs
