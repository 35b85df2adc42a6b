#pragma once

#include "engine/pilling/pills/pill_field.h"
#include "engine/pilling/pills/relief.h"

namespace pickglass::pilling {

PillField findPills(const Relief& relief, const Progress& progress);

} // namespace pickglass::pilling
