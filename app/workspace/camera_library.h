#pragma once

#include "engine/project/camera_setup.h"

#include <vector>

/// The camera set-ups of this computer. They belong to the lab, not to a project, which gets a copy on import.
namespace pickglass::cameras {

std::vector<CameraSetup> all();
/// Replaces the set-up of the same name.
void save(const CameraSetup& setup);
void remove(const QString& name);

/// The set-up that imports use.
std::optional<CameraSetup> active();
/// An empty name is none.
void setActive(const QString& name);

} // namespace pickglass::cameras
