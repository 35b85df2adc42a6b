#include "engine/texture/product_kernels.h"

#include <algorithm>
#include <numeric>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/texture/product_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;

HWY_INLINE float total(Vector sums) {
    return hn::GetLane(hn::SumOfLanes(Floats(), sums));
}

float dotProduct(const float* one, const float* other, int length) {
    const Floats floats;
    const auto lanes = static_cast<int>(hn::Lanes(floats));
    Vector even = hn::Zero(floats);
    Vector odd = even;
    int x = 0;
    for (; x + 2 * lanes <= length; x += 2 * lanes) {
        even = hn::MulAdd(hn::LoadU(floats, one + x), hn::LoadU(floats, other + x), even);
        odd = hn::MulAdd(hn::LoadU(floats, one + x + lanes), hn::LoadU(floats, other + x + lanes), odd);
    }
    return std::inner_product(one + x, one + length, other + x, total(hn::Add(even, odd)));
}

HWY_INLINE void accumulate(Vector own, Vector first, Vector second, Vector third, Vector& toFirst, Vector& toSecond,
                           Vector& toThird) {
    toFirst = hn::MulAdd(own, first, toFirst);
    toSecond = hn::MulAdd(own, second, toSecond);
    toThird = hn::MulAdd(own, third, toThird);
}

HWY_INLINE void addUp(double* sums, Vector first, Vector second, Vector third) {
    sums[0] += total(first);
    sums[1] += total(second);
    sums[2] += total(third);
}

// Four rows against three: twelve sums, which with their operands just fill AVX2's sixteen registers.
HWY_INLINE void addBlock(const cv::Mat1f& rows, int i, const cv::Mat1f& others, int j, size_t length, cv::Mat1d& sums) {
    const Floats floats;
    // NOLINTNEXTLINE(readability-isolate-declaration)
    Vector a0, a1, a2, b0, b1, b2, c0, c1, c2, d0, d1, d2;
    a0 = a1 = a2 = b0 = b1 = b2 = c0 = c1 = c2 = d0 = d1 = d2 = hn::Zero(floats);
    const float* own = rows[i];
    const float* other = others[j];
    const size_t step = rows.step1();
    const size_t otherStep = others.step1();
    for (size_t x = 0; x < length; x += hn::Lanes(floats)) {
        const Vector first = hn::LoadU(floats, other + x);
        const Vector second = hn::LoadU(floats, other + otherStep + x);
        const Vector third = hn::LoadU(floats, other + 2 * otherStep + x);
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

void addProducts(const cv::Mat1f& rows, const cv::Mat1f& others, cv::Mat1d& sums, Products wanted) {
    const int inVectors = rows.cols - rows.cols % static_cast<int>(hn::Lanes(Floats()));
    const auto addSingly = [&](int i, int j, int from) {
        for (int row = i; row < std::min(i + 4, rows.rows); ++row) {
            for (int other = j; other < std::min(j + 3, others.rows); ++other) {
                sums(row, other) += dotProduct(rows[row] + from, others[other] + from, rows.cols - from);
            }
        }
    };
    for (int i = 0; i < rows.rows; i += 4) {
        for (int j = 0; j < others.rows && (wanted == Products::All || j < i + 4); j += 3) {
            if (i + 4 > rows.rows || j + 3 > others.rows) {
                addSingly(i, j, 0);
                continue;
            }
            addBlock(rows, i, others, j, inVectors, sums);
            if (inVectors < rows.cols) {
                addSingly(i, j, inVectors);
            }
        }
    }
}

} // namespace pickglass::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass {

HWY_EXPORT(addProducts);
HWY_EXPORT(dotProduct);

void addProducts(const cv::Mat1f& rows, const cv::Mat1f& others, cv::Mat1d& sums, Products wanted) {
    HWY_DYNAMIC_DISPATCH(addProducts)(rows, others, sums, wanted);
}

float dotProduct(const float* one, const float* other, int length) {
    return HWY_DYNAMIC_DISPATCH(dotProduct)(one, other, length);
}

} // namespace pickglass
#endif
