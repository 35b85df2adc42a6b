#include "engine/pilling/published/filter_kernels.h"

#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/pilling/published/filter_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::pilling::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, filterOverrun>;
using Integers = hn::RebindToSigned<Floats>;
using Vector = hn::Vec<Floats>;

/// Keeps all eight sums in registers, and hands them to `sink`.
template <class Sink>
HWY_INLINE void filterRows(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Size size, const Sink& sink) {
    const Floats floats;
    const int side = cvRound(std::sqrt(taps.rows));
    const size_t step = padded.step1();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += static_cast<int>(hn::Lanes(floats))) {
            Vector a, b, c, d, e, f, g, h; // NOLINT(readability-isolate-declaration)
            a = b = c = d = e = f = g = h = hn::Zero(floats);
            const float* weights = taps[0];
            const float* row = padded[y] + x;
            for (int down = 0; down < side; ++down, row += step) {
                for (int across = 0; across < side; ++across, weights += filterCount) {
                    const Vector values = hn::LoadU(floats, row + across);
                    a = hn::MulAdd(values, hn::Set(floats, weights[0]), a);
                    b = hn::MulAdd(values, hn::Set(floats, weights[1]), b);
                    c = hn::MulAdd(values, hn::Set(floats, weights[2]), c);
                    d = hn::MulAdd(values, hn::Set(floats, weights[3]), d);
                    e = hn::MulAdd(values, hn::Set(floats, weights[4]), e);
                    f = hn::MulAdd(values, hn::Set(floats, weights[5]), f);
                    g = hn::MulAdd(values, hn::Set(floats, weights[6]), g);
                    h = hn::MulAdd(values, hn::Set(floats, weights[7]), h);
                }
            }
            sink(y, x, a, b, c, d, e, f, g, h);
        }
    }
}

struct ResponseSink {
    std::array<cv::Mat1f, filterCount>& responses;

    template <class... Sums>
    HWY_INLINE void operator()(int y, int x, Sums... sums) const {
        int filter = 0;
        (hn::StoreU(sums, Floats(), responses[filter++][y] + x), ...);
    }
};

struct HashSink {
    cv::Mat1b& codes;

    template <class... Sums>
    HWY_INLINE void operator()(int y, int x, Sums... sums) const {
        const Integers integers;
        const hn::Rebind<uint8_t, Integers> bytes;
        auto code = hn::Zero(integers);
        int bit = 0;
        ((code = hn::Or(code, hn::IfThenElseZero(hn::RebindMask(integers, hn::Gt(sums, hn::Zero(Floats()))),
                                                 hn::Set(integers, 1 << bit++)))),
         ...);
        hn::StoreU(hn::DemoteTo(bytes, code), bytes, codes[y] + x);
    }
};

void filterWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, std::array<cv::Mat1f, filterCount>& responses) {
    filterRows(padded, taps, responses[0].size(), ResponseSink{responses});
}

void hashWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Mat1b& codes) {
    filterRows(padded, taps, codes.size(), HashSink{codes});
}

} // namespace pickglass::pilling::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass::pilling {

HWY_EXPORT(filterWithAll);
HWY_EXPORT(hashWithAll);

void filterWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, std::array<cv::Mat1f, filterCount>& responses) {
    HWY_DYNAMIC_DISPATCH(filterWithAll)(padded, taps, responses);
}

void hashWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Mat1b& codes) {
    HWY_DYNAMIC_DISPATCH(hashWithAll)(padded, taps, codes);
}

} // namespace pickglass::pilling
#endif
