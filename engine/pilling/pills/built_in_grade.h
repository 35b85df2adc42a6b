#pragma once

#include "engine/pilling/estimate.h"
#include "engine/pilling/pills/pill_field.h"

namespace pickglass::pilling {

/// The grade that needs no training.
Estimate builtInGrade(const PillField& field);

} // namespace pickglass::pilling
