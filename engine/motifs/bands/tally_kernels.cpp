#include "engine/motifs/bands/tally_kernels.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/motifs/bands/tally_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::motifs::HWY_NAMESPACE {

// The compiler vectorises the first loop, for each instruction set.
void centreAndTally(std::span<const float> values, const float* weights, float centre, float* HWY_RESTRICT centred,
                    int* histogram) {
    std::array<int, 512> bins;
    for (size_t first = 0; first < values.size(); first += bins.size()) {
        const size_t length = std::min(bins.size(), values.size() - first);
        for (size_t x = first; x < first + length; ++x) {
            centred[x] = (values[x] - centre) * weights[x];
            const float bin = std::min(std::max(values[x] * entropyBins, 0.0F), entropyBins - 1.0F);
            bins[x - first] = static_cast<int>(bin * weights[x] + (1 - weights[x]) * entropyBins);
        }
        // Neighbours tend to share a bin, and would wait for one another.
        const size_t quarter = length / 4;
        for (size_t x = 0; x < quarter; ++x) {
            ++histogram[bins[x]];
            ++histogram[bins[x + quarter]];
            ++histogram[bins[x + 2 * quarter]];
            ++histogram[bins[x + 3 * quarter]];
        }
        std::for_each(bins.begin() + 4 * quarter, bins.begin() + length, [histogram](int bin) { ++histogram[bin]; });
    }
}

} // namespace pickglass::motifs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass::motifs {

HWY_EXPORT(centreAndTally);

void centreAndTally(std::span<const float> values, const float* weights, float centre, float* centred, int* histogram) {
    HWY_DYNAMIC_DISPATCH(centreAndTally)(values, weights, centre, centred, histogram);
}

} // namespace pickglass::motifs
#endif
