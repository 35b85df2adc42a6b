#pragma once

#include <span>

namespace pickglass::pilling {

/// Sugeno's integral of what several judges say, over the λ-measure whose densities say how far each is trusted.
/// All values are from 0 to 1.
double fuzzyIntegral(std::span<const float> supports, std::span<const float> densities);

} // namespace pickglass::pilling
