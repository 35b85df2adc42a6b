#include "engine/motifs/bands/gram_kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/motifs/bands/gram_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::motifs::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;

HWY_INLINE void accumulate(Vector own, Vector first, Vector second, Vector third, Vector& toFirst, Vector& toSecond,
                           Vector& toThird) {
    toFirst = hn::MulAdd(own, first, toFirst);
    toSecond = hn::MulAdd(own, second, toSecond);
    toThird = hn::MulAdd(own, third, toThird);
}

HWY_INLINE void addUp(double* sums, Vector first, Vector second, Vector third) {
    sums[0] += hn::GetLane(hn::SumOfLanes(Floats(), first));
    sums[1] += hn::GetLane(hn::SumOfLanes(Floats(), second));
    sums[2] += hn::GetLane(hn::SumOfLanes(Floats(), third));
}

// Four rows against three: twelve sums, which with their operands just fill AVX2's sixteen registers.
void addProducts(const cv::Mat1f& rows, cv::Mat1d& sums) {
    const Floats floats;
    for (int i = 0; i < rows.rows; i += 4) {
        for (int j = 0; j < i + 4; j += 3) {
            // NOLINTNEXTLINE(readability-isolate-declaration)
            Vector a0, a1, a2, b0, b1, b2, c0, c1, c2, d0, d1, d2;
            a0 = a1 = a2 = b0 = b1 = b2 = c0 = c1 = c2 = d0 = d1 = d2 = hn::Zero(floats);
            const float* own = rows[i];
            const float* other = rows[j];
            const size_t step = rows.step1();
            for (size_t x = 0; x < static_cast<size_t>(rows.cols); x += hn::Lanes(floats)) {
                const Vector first = hn::LoadU(floats, other + x);
                const Vector second = hn::LoadU(floats, other + step + x);
                const Vector third = hn::LoadU(floats, other + 2 * step + x);
                accumulate(hn::LoadU(floats, own + x), first, second, third, a0, a1, a2);
                accumulate(hn::LoadU(floats, own + step + x), first, second, third, b0, b1, b2);
                accumulate(hn::LoadU(floats, own + 2 * step + x), first, second, third, c0, c1, c2);
                accumulate(hn::LoadU(floats, own + 3 * step + x), first, second, third, d0, d1, d2);
            }
            addUp(&sums(i, j), a0, a1, a2);
            addUp(&sums(i + 1, j), b0, b1, b2);
            addUp(&sums(i + 2, j), c0, c1, c2);
            addUp(&sums(i + 3, j), d0, d1, d2);
        }
    }
}

} // namespace pickglass::motifs::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass::motifs {

HWY_EXPORT(addProducts);

void addProducts(const cv::Mat1f& rows, cv::Mat1d& sums) {
    HWY_DYNAMIC_DISPATCH(addProducts)(rows, sums);
}

} // namespace pickglass::motifs
#endif
