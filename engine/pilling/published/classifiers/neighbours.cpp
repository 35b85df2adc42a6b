#include "engine/pilling/published/classifiers/neighbours.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <numeric>

namespace pickglass::pilling {

std::vector<int> Neighbours::nearest(const cv::Mat1f& row) const {
    std::vector<std::pair<double, int>> distances;
    for (int index = 0; index < rows.rows; ++index) {
        distances.emplace_back(cv::norm(row, rows.row(index), cv::NORM_L2SQR), index);
    }
    std::ranges::sort(distances);
    std::vector<int> found(std::min(count, rows.rows));
    std::transform(distances.begin(), distances.begin() + std::ssize(found), found.begin(),
                   [](const auto& pair) { return pair.second; });
    return found;
}

Supports Neighbours::byVote(const cv::Mat1f& row, int classCount) const {
    Supports supports(classCount);
    float tieBreak = 0.5; // Halving, these add up to less than a vote.
    for (const int index : nearest(row)) {
        supports[classes(index)] += (1 + tieBreak) / static_cast<float>(count + 1);
        tieBreak /= 2;
    }
    return supports;
}

Supports Neighbours::byCentroidShift(const cv::Mat1f& row, int classCount) const {
    cv::Mat1f sums = cv::Mat1f::zeros(classCount, rows.cols);
    std::vector<int> members(classCount);
    for (const int index : nearest(row)) {
        sums.row(classes(index)) += rows.row(index);
        ++members[classes(index)];
    }
    Supports supports(classCount);
    for (int kind = 0; kind < classCount; ++kind) {
        if (members[kind] > 0) {
            const double shift = cv::norm(row, cv::Mat(sums.row(kind) / members[kind])) / (members[kind] + 1);
            supports[kind] = static_cast<float>(1 / (shift + 1e-6));
        }
    }
    const float total = std::reduce(supports.begin(), supports.end());
    std::ranges::for_each(supports, [total](float& support) { support /= total; });
    return supports;
}

} // namespace pickglass::pilling
