#include "engine/pilling/published/filter_kernels.h"

#include <cmath>
#include <vector>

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

template <int EvenCount>
struct Pair {
    Vector sum;
    Vector difference;
    const float* weights;

    [[nodiscard]] HWY_INLINE Vector addedTo(Vector total, int filter) const {
        return hn::MulAdd(filter < EvenCount ? sum : difference, hn::Set(Floats(), weights[filter]), total);
    }
};

/// Keeps all eight sums in registers, and hands them to `sink`. Opposite places of a patch share a weight but for its
/// sign, so their sum or difference is multiplied once.
template <int EvenCount, class Sink>
void filterFolded(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Size size, const Sink& sink) {
    const Floats floats;
    const int side = cvRound(std::sqrt(taps.rows));
    const auto step = static_cast<std::ptrdiff_t>(padded.step1());
    std::vector<std::ptrdiff_t> offsets; // From the middle, of the places before it.
    for (int place = 0; place < taps.rows / 2; ++place) {
        offsets.push_back((place / side - side / 2) * step + place % side - side / 2);
    }
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += static_cast<int>(hn::Lanes(floats))) {
            const float* middle = padded[y + side / 2] + x + side / 2;
            const float* weights = taps[taps.rows / 2];
            const Vector own = hn::LoadU(floats, middle);
            Vector a = hn::Mul(own, hn::Set(floats, weights[0]));
            Vector b = hn::Mul(own, hn::Set(floats, weights[1]));
            Vector c = hn::Mul(own, hn::Set(floats, weights[2]));
            Vector d = hn::Mul(own, hn::Set(floats, weights[3]));
            Vector e = hn::Mul(own, hn::Set(floats, weights[4]));
            Vector f = hn::Mul(own, hn::Set(floats, weights[5]));
            Vector g = hn::Mul(own, hn::Set(floats, weights[6]));
            Vector h = hn::Mul(own, hn::Set(floats, weights[7]));
            weights = taps[0];
            for (const std::ptrdiff_t offset : offsets) {
                const Vector before = hn::LoadU(floats, middle + offset);
                const Vector after = hn::LoadU(floats, middle - offset);
                const Pair<EvenCount> pair{hn::Add(before, after), hn::Sub(before, after), weights};
                a = pair.addedTo(a, 0);
                b = pair.addedTo(b, 1);
                c = pair.addedTo(c, 2);
                d = pair.addedTo(d, 3);
                e = pair.addedTo(e, 4);
                f = pair.addedTo(f, 5);
                g = pair.addedTo(g, 6);
                h = pair.addedTo(h, 7);
                weights += filterCount;
            }
            sink(y, x, a, b, c, d, e, f, g, h);
        }
    }
}

template <int EvenCount = filterCount, class Sink>
void filterRows(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Size size, const Sink& sink) {
    if constexpr (EvenCount > 0) {
        if (!isEven(taps.col(EvenCount - 1))) {
            filterRows<EvenCount - 1>(padded, taps, size, sink);
            return;
        }
    }
    filterFolded<EvenCount>(padded, taps, size, sink);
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

bool isEven(const cv::Mat1f& filter) {
    float likeness = 0;
    for (int place = 0; place < filter.rows; ++place) {
        likeness += filter(place, 0) * filter(filter.rows - 1 - place, 0);
    }
    return likeness > 0;
}

void filterWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, std::array<cv::Mat1f, filterCount>& responses) {
    HWY_DYNAMIC_DISPATCH(filterWithAll)(padded, taps, responses);
}

void hashWithAll(const cv::Mat1f& padded, const cv::Mat1f& taps, cv::Mat1b& codes) {
    HWY_DYNAMIC_DISPATCH(hashWithAll)(padded, taps, codes);
}

} // namespace pickglass::pilling
#endif
