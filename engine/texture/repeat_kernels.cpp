#include "engine/texture/repeat_kernels.h"

#include <array>
#include <limits>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/texture/repeat_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, matchShiftsASide>;

void blockDifferences(const float* target, const float* source, const float* valid, std::ptrdiff_t stride,
                      float* sums) {
    const Floats floats;
    const auto lanes = static_cast<std::ptrdiff_t>(hn::Lanes(floats));
    for (std::ptrdiff_t dx = 0; dx < matchShiftsASide; dx += lanes) {
        for (std::ptrdiff_t dy = 0; dy < matchShiftsASide; dy += 2) {
            // Two shifts at once share their loads, and hide each other's latency.
            auto upper = hn::Zero(floats);
            auto lower = hn::Zero(floats);
            for (std::ptrdiff_t x = 0; x < matchBlockSide; ++x) {
                const std::ptrdiff_t top = dy * stride + dx + x;
                auto value = hn::LoadU(floats, source + top);
                auto weight = hn::LoadU(floats, valid + top);
                auto upperColumn = hn::Zero(floats);
                auto lowerColumn = hn::Zero(floats);
                for (std::ptrdiff_t y = 0; y < matchBlockSide; ++y) {
                    const auto wanted = hn::Set(floats, target[y * stride + x]);
                    const auto upperGap = hn::MulSub(wanted, weight, value);
                    value = hn::LoadU(floats, source + top + (y + 1) * stride);
                    weight = hn::LoadU(floats, valid + top + (y + 1) * stride);
                    const auto lowerGap = hn::MulSub(wanted, weight, value);
                    upperColumn = hn::MulAdd(upperGap, upperGap, upperColumn);
                    lowerColumn = hn::MulAdd(lowerGap, lowerGap, lowerColumn);
                }
                upper = hn::Add(upper, upperColumn);
                lower = hn::Add(lower, lowerColumn);
            }
            hn::StoreU(upper, floats, sums + dy * matchShiftsASide + dx);
            hn::StoreU(lower, floats, sums + (dy + 1) * matchShiftsASide + dx);
        }
    }
}

LowestCost poolCosts(std::span<const BlockCosts> blocks, std::ptrdiff_t stride, float leastOverlap, float* costs) {
    constexpr std::ptrdiff_t side = matchShiftsASide;
    const Floats floats;
    const auto infinite = hn::Set(floats, std::numeric_limits<float>::infinity());
    auto lowest = infinite;
    auto lowestAt = hn::Set(floats, side + 1);
    bool allShiftsOverlap = true;
    for (std::ptrdiff_t dx = 0; dx < side; dx += static_cast<std::ptrdiff_t>(hn::Lanes(floats))) {
        const auto columns = hn::Iota(floats, static_cast<float>(dx));
        const auto isInner = hn::And(hn::Gt(columns, hn::Zero(floats)), hn::Lt(columns, hn::Set(floats, side - 1)));
        for (std::ptrdiff_t dy = 0; dy < side; ++dy) {
            auto sum = hn::Zero(floats);
            auto overlap = hn::Zero(floats);
            for (const BlockCosts& block : blocks) {
                const auto weight = hn::Set(floats, block.weight);
                sum = hn::MulAdd(weight, hn::LoadU(floats, block.sums + dy * side + dx), sum);
                overlap = hn::MulAdd(weight, hn::LoadU(floats, block.overlaps + dy * stride + dx), overlap);
            }
            const auto isEnough = hn::Ge(overlap, hn::Set(floats, leastOverlap));
            const auto cost = hn::IfThenElse(isEnough, hn::Div(sum, overlap), infinite);
            hn::StoreU(cost, floats, costs + dy * side + dx);
            allShiftsOverlap = allShiftsOverlap && hn::AllTrue(floats, isEnough);
            if (dy > 0 && dy < side - 1) {
                const auto isLower = hn::And(isInner, hn::Lt(cost, lowest));
                lowest = hn::IfThenElse(isLower, cost, lowest);
                lowestAt =
                    hn::IfThenElse(isLower, hn::Add(columns, hn::Set(floats, static_cast<float>(dy * side))), lowestAt);
            }
        }
    }
    const auto places = hn::IfThenElse(hn::Eq(lowest, hn::MinOfLanes(floats, lowest)), lowestAt, infinite);
    return {static_cast<int>(hn::GetLane(hn::MinOfLanes(floats, places))), allShiftsOverlap};
}

using Lanes = std::array<float, matchShiftsASide>;
using Ranks = std::array<Lanes, mostCopies>;

template <int Low, int High>
HWY_INLINE void putInOrder(Ranks& ranks) {
    const auto first = hn::Load(Floats(), ranks[Low].data());
    const auto second = hn::Load(Floats(), ranks[High].data());
    hn::Store(hn::Min(first, second), Floats(), ranks[Low].data());
    hn::Store(hn::Max(first, second), Floats(), ranks[High].data());
}

template <int First, int Count, int Step>
HWY_INLINE void mergeHalves(Ranks& ranks) {
    if constexpr (Count == 2) {
        putInOrder<First, First + Step>(ranks);
    } else {
        mergeHalves<First, Count / 2, 2 * Step>(ranks);
        mergeHalves<First + Step, Count / 2, 2 * Step>(ranks);
        [&]<int... Pair>(std::integer_sequence<int, Pair...>) HWY_ATTR {
            (putInOrder<First + (2 * Pair + 1) * Step, First + (2 * Pair + 2) * Step>(ranks), ...);
        }(std::make_integer_sequence<int, Count / 2 - 1>());
    }
}

/// Batcher's odd-even merge sort of every lane at once, unrolled so that it stays in registers.
template <int First, int Count>
HWY_INLINE void sortLanes(Ranks& ranks) {
    if constexpr (Count > 1) {
        sortLanes<First, Count / 2>(ranks);
        sortLanes<First + Count / 2, Count / 2>(ranks);
        mergeHalves<First, Count, 1>(ranks);
    }
}

void medianOfCopies(const CopyRun* copies, int count, std::ptrdiff_t stride, int length, float* medians) {
    const Floats floats;
    const auto blend = [](auto from, auto to, float fraction)
                           HWY_ATTR { return hn::MulAdd(hn::Sub(to, from), hn::Set(Floats(), fraction), from); };
    const auto none = hn::Set(floats, std::numeric_limits<float>::quiet_NaN());
    for (int x = 0; x < length; x += static_cast<int>(hn::Lanes(floats))) {
        // Gaps are filled with plus and minus infinity by turns, which leaves the median in the middle.
        HWY_ALIGN Ranks ranks;
        auto filler = hn::Set(floats, std::numeric_limits<float>::infinity());
        for (int index = 0; index < mostCopies; ++index) {
            auto value = none;
            if (index < count) {
                const CopyRun& copy = copies[index];
                const float* top = copy.start + x;
                value = blend(blend(hn::LoadU(floats, top), hn::LoadU(floats, top + 1), copy.right),
                              blend(hn::LoadU(floats, top + stride), hn::LoadU(floats, top + stride + 1), copy.right),
                              copy.down);
            }
            const auto missing = hn::IsNaN(value);
            hn::Store(hn::IfThenElse(missing, filler, value), floats, ranks[index].data());
            filler = hn::IfThenElse(missing, hn::Neg(filler), filler);
        }
        sortLanes<0, mostCopies>(ranks);
        const auto lower = hn::Load(floats, ranks[mostCopies / 2 - 1].data());
        const auto upper = hn::Load(floats, ranks[mostCopies / 2].data());
        const auto isOdd = hn::Lt(filler, hn::Zero(floats));
        hn::StoreU(hn::IfThenElse(isOdd, lower, blend(lower, upper, 0.5F)), floats, medians + x);
    }
}

} // namespace pickglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass {

HWY_EXPORT(blockDifferences);
HWY_EXPORT(poolCosts);
HWY_EXPORT(medianOfCopies);

LowestCost poolCosts(std::span<const BlockCosts> blocks, std::ptrdiff_t stride, float leastOverlap, float* costs) {
    return HWY_DYNAMIC_DISPATCH(poolCosts)(blocks, stride, leastOverlap, costs);
}

void blockDifferences(const float* target, const float* source, const float* valid, std::ptrdiff_t stride,
                      float* sums) {
    HWY_DYNAMIC_DISPATCH(blockDifferences)(target, source, valid, stride, sums);
}

void medianOfCopies(const CopyRun* copies, int count, std::ptrdiff_t stride, int length, float* medians) {
    HWY_DYNAMIC_DISPATCH(medianOfCopies)(copies, count, stride, length, medians);
}

} // namespace pickglass
#endif
