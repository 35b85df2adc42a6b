#pragma once

#include "app/workspace/workspace.h"
#include "engine/defects/options.h"

namespace pickglass::defects {

/// Inspects a specimen of the project, and stores the run. With `undoText`, the step can be undone.
Task inspectionTask(Workspace& workspace, const Specimen& specimen, const InspectionOptions& options,
                    const QString& undoText = {});

} // namespace pickglass::defects
