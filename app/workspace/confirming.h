#pragma once

#include "app/workspace/workspace.h"

namespace pickglass {

/// The operator vouches for the result with this digest, as a step that can be undone.
bool confirmResult(Workspace& workspace, const QString& undoText, Id<Specimen> specimen, const QString& analysis,
                   const QString& digest);

/// By whom and when, as a sentence.
QString describeConfirmation(const Confirmation& confirmation);

/// To the next specimen, unless a list that is filtered by status has moved on by itself.
void moveOnFrom(Workspace& workspace, Id<Specimen> specimen);

} // namespace pickglass
