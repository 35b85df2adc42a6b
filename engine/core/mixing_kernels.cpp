#include "engine/core/mixing_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/core/mixing_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void mixRows(std::span<const float* const> rows, const float* weights, std::span<float> sums) {
    const hn::ScalableTag<float> floats;
    size_t x = 0;
    const size_t lanes = hn::Lanes(floats);
    for (; x + 4 * lanes <= sums.size(); x += 4 * lanes) {
        auto first = hn::Zero(floats);
        auto second = first;
        auto third = first;
        auto fourth = first;
        for (size_t row = 0; row < rows.size(); ++row) {
            const auto weight = hn::Set(floats, weights[row]);
            first = hn::MulAdd(weight, hn::LoadU(floats, rows[row] + x), first);
            second = hn::MulAdd(weight, hn::LoadU(floats, rows[row] + x + lanes), second);
            third = hn::MulAdd(weight, hn::LoadU(floats, rows[row] + x + 2 * lanes), third);
            fourth = hn::MulAdd(weight, hn::LoadU(floats, rows[row] + x + 3 * lanes), fourth);
        }
        hn::StoreU(first, floats, &sums[x]);
        hn::StoreU(second, floats, &sums[x + lanes]);
        hn::StoreU(third, floats, &sums[x + 2 * lanes]);
        hn::StoreU(fourth, floats, &sums[x + 3 * lanes]);
    }
    for (; x < sums.size(); ++x) {
        float sum = 0;
        for (size_t row = 0; row < rows.size(); ++row) {
            sum += weights[row] * rows[row][x];
        }
        sums[x] = sum;
    }
}

} // namespace pickglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass {

HWY_EXPORT(mixRows);

void mixRows(std::span<const float* const> rows, const float* weights, std::span<float> sums) {
    HWY_DYNAMIC_DISPATCH(mixRows)(rows, weights, sums);
}

} // namespace pickglass
#endif
