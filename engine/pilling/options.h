#pragma once

#include "engine/core/parameters.h"

namespace pickglass::pilling {

struct GradingOptions {
    std::optional<double> discMm;
    std::optional<double> rubbedMm;
};

Parameters parametersOf(GradingOptions& options);

} // namespace pickglass::pilling
