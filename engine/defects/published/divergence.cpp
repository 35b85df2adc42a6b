#include "engine/defects/published/divergence.h"

#include "engine/defects/published/divergence_kernels.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace pickglass::defects {
namespace {

constexpr int levels = 64;
/// A GLCM over eight directions is symmetric, and merging its mirrored cells leaves the divergence as it is.
constexpr int bins = levels * (levels + 1) / 2;

/// Writes the block's count of each unordered pair of neighbouring levels into one column of `counts`.
void countPairs(const cv::Mat1b& block, cv::Mat1i& counts, int column) {
    std::array<int, size_t{levels} * levels> ordered{};
    for (int y = 0; y < block.rows; ++y) {
        const uchar* row = block[y];
        for (int x = 1; x < block.cols; ++x) {
            ++ordered[row[x - 1] / 4 * levels + row[x] / 4];
        }
        if (y > 0) {
            const uchar* above = block[y - 1];
            ++ordered[above[0] / 4 * levels + row[0] / 4];
            for (int x = 1; x < block.cols; ++x) {
                ++ordered[above[x] / 4 * levels + row[x] / 4];
                ++ordered[above[x - 1] / 4 * levels + row[x] / 4];
                ++ordered[above[x] / 4 * levels + row[x - 1] / 4];
            }
        }
    }
    for (int high = 0, bin = 0; high < levels; ++high) {
        for (int low = 0; low <= high; ++low, ++bin) {
            if (const int count = ordered[high * levels + low] + (low < high ? ordered[low * levels + high] : 0)) {
                counts(bin, column) = count;
            }
        }
    }
}

} // namespace

BlockComparer::BlockComparer(cv::Size block)
    : block_(block), pairs_(4 * block.area() - 3 * (block.width + block.height) + 2),
      xLogX_(2 * size_t{1} * pairs_ + 1) {
    for (size_t count = 1; count < xLogX_.size(); ++count) {
        xLogX_[count] = static_cast<double>(count) * std::log(count);
    }
}

cv::Mat1d BlockComparer::distances(const cv::Mat1b& grey, std::span<const cv::Point> corners) const {
    const auto blocks = static_cast<int>(corners.size());
    cv::Mat1i counts = cv::Mat1i::zeros(bins, blocks);
    for (int index = 0; index < blocks; ++index) {
        countPairs(grey(cv::Rect(corners[index], block_)), counts, index);
    }

    cv::Mat1d matrix = sumSharedBins(counts, xLogX_);
    for (int row = 0; row < blocks; ++row) {
        for (int column = 0; column < row; ++column) {
            const double divergence = 2 * std::numbers::ln2 + matrix(row, column) / pairs_;
            matrix(row, column) = matrix(column, row) = std::sqrt(std::max(0.0, divergence));
        }
        matrix(row, row) = 0;
    }
    return matrix;
}

} // namespace pickglass::defects
