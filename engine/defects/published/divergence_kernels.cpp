#include "engine/defects/published/divergence_kernels.h"

#include <algorithm>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/defects/published/divergence_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pickglass::defects::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

cv::Mat1d sumSharedBins(const cv::Mat1i& counts, std::span<const double> xLogX) {
    const hn::ScalableTag<double> doubles;
    const hn::RebindToSigned<decltype(doubles)> integers;
    const auto lanes = static_cast<int>(hn::Lanes(doubles));
    const int blocks = counts.cols;
    const int padded = (blocks + lanes - 1) / lanes * lanes;

    cv::Mat1d sums = cv::Mat1d::zeros(blocks, padded);
    std::vector<int64_t> others(padded);
    std::vector<double> otherTerms(padded);
    std::vector<double> terms(padded);
    std::vector<uint64_t> holders; // Count in the high half, block in the low, so that they sort by count.
    for (int bin = 0; bin < counts.rows; ++bin) {
        holders.clear();
        for (int block = 0; block < blocks; ++block) {
            const int count = counts(bin, block);
            others[block] = count;
            otherTerms[block] = xLogX[count];
            if (count > 0) { // An empty bin adds nothing.
                holders.push_back(static_cast<uint64_t>(count) << 32U | static_cast<uint64_t>(block));
            }
        }
        std::sort(holders.begin(), holders.end(), std::greater());

        // Blocks with equal counts add the same terms, so the look-ups are done once, for the last such block.
        uint64_t lookedUp = 0;
        for (const uint64_t holder : holders) {
            const uint64_t count = holder >> 32U;
            const auto block = static_cast<int>(holder & 0xFFFFFFFFU);
            if (count != lookedUp) {
                lookedUp = count;
                const auto own = hn::Set(doubles, xLogX[count]);
                for (int other = 0; other < block; other += lanes) {
                    const auto joint = hn::GatherIndex(doubles, &xLogX[count], hn::LoadU(integers, &others[other]));
                    hn::StoreU(hn::Sub(hn::Add(own, hn::LoadU(doubles, &otherTerms[other])), joint), doubles,
                               &terms[other]);
                }
            }
            double* row = sums[block];
            for (int other = 0; other < block; other += lanes) {
                hn::StoreU(hn::Add(hn::LoadU(doubles, row + other), hn::LoadU(doubles, &terms[other])), doubles,
                           row + other);
            }
        }
    }
    return sums.colRange(0, blocks);
}

} // namespace pickglass::defects::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pickglass::defects {

HWY_EXPORT(sumSharedBins);

cv::Mat1d sumSharedBins(const cv::Mat1i& counts, std::span<const double> xLogX) {
    return HWY_DYNAMIC_DISPATCH(sumSharedBins)(counts, xLogX);
}

} // namespace pickglass::defects
#endif
