#pragma once

#include <cstddef>
#include <span>

/// The inner loops of comparing cloth with its repeats, vectorised for the processor at hand.
namespace pickglass {

constexpr int matchBlockSide = 8;
constexpr int matchShiftsASide = 16;
constexpr int mostCopies = 16;
/// `medianOfCopies` reads and writes up to this many values past the end of its run.
constexpr int kernelOverrun = 17;

/// For each of the 16 x 16 shifts from `source`, the sum of squared differences from the 8 x 8 block at `target`,
/// over the pixels whose `valid` is 1. `source` is 0 where `valid` is 0. All three share `stride`.
void blockDifferences(const float* target, const float* source, const float* valid, std::ptrdiff_t stride, float* sums);

/// One block's part in judging a match: its `blockDifferences`, and for each shift how many pixels they cover.
struct BlockCosts {
    const float* sums = nullptr;
    const float* overlaps = nullptr; ///< Its rows lie `stride` apart.
    float weight = 0;
};

struct LowestCost {
    int at = 0; ///< Among the shifts that are not outermost.
    bool allShiftsOverlap = true;
};

/// The weighted mean squared difference at each shift; infinite where less than `leastOverlap` has a say.
LowestCost poolCosts(std::span<const BlockCosts> blocks, std::ptrdiff_t stride, float leastOverlap, float* costs);

/// Where a run of pixels recurs: a pixel, and the fractions of the way to its neighbours right and below.
struct CopyRun {
    const float* start = nullptr;
    float right = 0;
    float down = 0;
};

/// The median at each of `length` pixels over up to `mostCopies` runs. A NaN is no value; no value gives NaN.
void medianOfCopies(const CopyRun* copies, int count, std::ptrdiff_t stride, int length, float* medians);

} // namespace pickglass
