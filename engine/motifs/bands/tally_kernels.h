#pragma once

#include <span>

namespace pickglass::motifs {

/// From 0 to 1. One more takes the pixels that do not count.
constexpr int entropyBins = 256;

/// Counts `values` into `histogram`, and writes them less `centre` into `centred`. Each weight is 1, or 0 for a pixel
/// that does not count.
void centreAndTally(std::span<const float> values, const float* weights, float centre, float* centred, int* histogram);

} // namespace pickglass::motifs
