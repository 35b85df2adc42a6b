#pragma once

#include "engine/io/cube_reader.h"
#include "engine/project/project_folder.h"

/// Cubes are too large to copy, so a project links to them. Their specimen's picture is their true colour.
namespace pickglass {

ImportedPhotograph importCube(const ProjectFolder& folder, const io::CaptureFiles& files,
                              const io::CubeAdjustments& adjustments = {}, const Progress& progress = {});

/// Where the cube is now: where it was, or in the same place relative to the project. Throws an Error if in neither.
io::CaptureFiles filesOfCube(const ProjectFolder& folder, const Specimen& specimen);

/// A photograph's own three bands, or the linked cube. Throws an Error if that has moved or changed.
Cube cubeOf(const ProjectFolder& folder, const Specimen& specimen, const Progress& progress = {});

/// The header, anywhere below `place`, of a cube with this specimen's very values. Throws an Error if there is none.
QString searchForCube(const Specimen& specimen, const QString& place, const Progress& progress = {});
void linkToCube(Specimen& specimen, const ProjectFolder& folder, const QString& header);

} // namespace pickglass
