#include "engine/pilling/published/pca_network.h"

#include "engine/core/parallel.h"
#include "engine/core/tiles.h"
#include "engine/pilling/published/patch_scatter.h"

#include <opencv2/core.hpp>

#include <numeric>

namespace pickglass::pilling {
namespace {

/// Room for `count` planes, each within a margin that the kernels may use.
class PaddedPlanes {
public:
    PaddedPlanes(int count, cv::Size size, int patchSide)
        : inside_({patchSide / 2, patchSide / 2}, size), height_(size.height + patchSide - 1),
          all_(count * height_, size.width + patchSide - 1 + filterOverrun) {}

    [[nodiscard]] cv::Mat1f inside(int index) const { return whole(index)(inside_); }

    /// With its margin set to zero.
    [[nodiscard]] cv::Mat1f padded(int index) const {
        cv::Mat1f plane = whole(index);
        for (int y = 0; y < plane.rows; ++y) {
            const bool isInside = y >= inside_.y && y < inside_.br().y;
            std::fill_n(plane[y], inside_.x, 0.0F);
            std::fill(plane[y] + (isInside ? inside_.br().x : 0), plane[y] + plane.cols, 0.0F);
        }
        return plane;
    }

private:
    [[nodiscard]] cv::Mat1f whole(int index) const { return all_.rowRange(index * height_, (index + 1) * height_); }

    cv::Rect inside_;
    int height_;
    cv::Mat1f all_;
};

/// The responses, and after them the picture itself.
PaddedPlanes firstStage(const PcaNetwork& network, const cv::Mat& picture) {
    PaddedPlanes planes(filterCount + 1, picture.size(), network.patchSide());
    picture.convertTo(planes.inside(filterCount), CV_32F);
    std::array<cv::Mat1f, filterCount> responses;
    for (int filter = 0; filter < filterCount; ++filter) {
        responses[filter] = planes.inside(filter);
    }
    filterWithAll(planes.padded(filterCount), network.first, responses);
    return planes;
}

/// Exactly even or odd, and with its largest weight positive, since an eigenvector's sign is arbitrary.
cv::Mat1f tidied(const cv::Mat1f& component) {
    cv::Mat1f filter;
    cv::flip(component, filter, 0);
    cv::normalize(component + (isEven(component) ? 1 : -1) * filter, filter);
    const cv::Mat1f half = filter.rowRange(0, filter.rows / 2 + 1);
    const float largest = *std::max_element(half.begin(), half.end(),
                                            [](float one, float other) { return std::abs(one) < std::abs(other); });
    return largest < 0 ? cv::Mat1f(-filter) : filter;
}

cv::Mat1f principalFilters(std::span<const cv::Mat> pictures, const Progress& progress,
                           const std::function<cv::Mat1d(const cv::Mat&)>& scatterOf) {
    std::vector<cv::Mat> scatters(pictures.size());
    parallelFor(static_cast<int>(pictures.size()), progress,
                [&](int index) { scatters[index] = scatterOf(pictures[index]); });
    cv::Mat1d sum = cv::Mat1d::zeros(scatters.front().size());
    for (const cv::Mat& scatter : scatters) { // In order, so that the thread count changes nothing.
        sum += scatter;
    }
    // Each patch also counts upside down. Cloth has no top, and every component is then even or odd.
    cv::Mat1d turned;
    cv::flip(sum, turned, -1);
    cv::Mat1d variances;
    cv::Mat1d components;
    cv::eigen(sum + turned, variances, components);
    std::vector<cv::Mat1f> filters;
    for (int index = 0; index < filterCount; ++index) {
        filters.push_back(tidied(cv::Mat(components.row(index).t())));
    }
    std::ranges::stable_partition(filters, isEven);
    cv::Mat1f columns;
    cv::hconcat(filters, columns);
    return columns;
}

void writeShares(const cv::Mat1b& codes, float* features) {
    // Neighbours often share a code, and would wait for one another at a single counter.
    std::array<std::array<int, PcaNetwork::codeCount>, 4> counts{};
    for (int y = 0; y < codes.rows; ++y) {
        const uchar* code = codes[y];
        const uchar* end = code + codes.cols;
        for (; end - code >= 4; code += 4) {
            ++counts[0][code[0]];
            ++counts[1][code[1]];
            ++counts[2][code[2]];
            ++counts[3][code[3]];
        }
        std::for_each(code, end, [&](uchar last) { ++counts[0][last]; });
    }
    const float share = 1 / static_cast<float>(codes.total());
    for (int code = 0; code < PcaNetwork::codeCount; ++code) {
        features[code] = std::sqrt(
            share * static_cast<float>(counts[0][code] + counts[1][code] + counts[2][code] + counts[3][code]));
    }
}

} // namespace

PcaNetwork PcaNetwork::learn(std::span<const cv::Mat> pictures, int patchSide, const Progress& progress) {
    PcaNetwork network;
    network.first = principalFilters(pictures, progress.part(0.1),
                                     [&](const cv::Mat& picture) { return patchScatter(picture, patchSide); });
    network.second = principalFilters(pictures, progress.part(0.9), [&](const cv::Mat& picture) {
        cv::Mat1d sum = cv::Mat1d::zeros(network.first.rows, network.first.rows);
        for (const cv::Mat1f& response : network.responses(picture)) {
            sum += patchScatter(response, patchSide);
        }
        return sum;
    });
    return network;
}

int PcaNetwork::patchSide() const {
    return cvRound(std::sqrt(first.rows));
}

std::array<cv::Mat1f, filterCount> PcaNetwork::responses(const cv::Mat& picture) const {
    const PaddedPlanes planes = firstStage(*this, picture);
    std::array<cv::Mat1f, filterCount> result;
    for (int filter = 0; filter < filterCount; ++filter) {
        result[filter] = planes.inside(filter);
    }
    return result;
}

std::array<cv::Mat1b, filterCount> PcaNetwork::codes(const cv::Mat& picture) const {
    const PaddedPlanes planes = firstStage(*this, picture);
    std::array<cv::Mat1b, filterCount> result;
    for (int filter = 0; filter < filterCount; ++filter) {
        result[filter] = cv::Mat1b(picture.rows, picture.cols + filterOverrun).colRange(0, picture.cols);
        hashWithAll(planes.padded(filter), second, result[filter]);
    }
    return result;
}

cv::Mat1f PcaNetwork::features(const cv::Mat& picture, std::span<const cv::Rect> blocks) const {
    cv::Mat1f row(1, static_cast<int>(blocks.size()) * featuresPerBlock);
    float* next = row[0];
    for (const cv::Mat1b& plane : codes(picture)) {
        for (const cv::Rect& block : blocks) {
            writeShares(plane(block), next);
            next += codeCount;
        }
    }
    return row;
}

std::vector<cv::Rect> blocksOf(cv::Size size, int count) {
    return splitIntoGrid(size, {count, count});
}

} // namespace pickglass::pilling
