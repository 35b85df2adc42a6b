#pragma once

#include <span>

namespace pickglass {

/// Sets each of `sums` to the values at its place in `rows`, each row times its weight.
void mixRows(std::span<const float* const> rows, const float* weights, std::span<float> sums);

} // namespace pickglass
