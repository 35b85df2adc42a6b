#include "engine/pilling/training/splits.h"

#include <opencv2/core.hpp>

#include <map>

namespace pickglass::pilling {

std::vector<Split> splitsByGroup(const QStringList& groups) {
    constexpr size_t mostSplits = 8;
    std::map<QString, size_t> numbers;
    for (const QString& group : groups) {
        numbers.try_emplace(group, numbers.size());
    }
    std::vector<Split> splits(numbers.size() < 2 ? 0 : std::min(mostSplits, numbers.size()));
    for (size_t split = 0; split < splits.size(); ++split) {
        for (int index = 0; index < groups.size(); ++index) {
            (numbers[groups[index]] % splits.size() == split ? splits[split].heldOut : splits[split].training)
                .push_back(index);
        }
    }
    return splits;
}

std::vector<Split> randomSplits(const std::vector<double>& grades, int seed) {
    std::map<double, std::vector<int>> byGrade;
    for (int index = 0; index < std::ssize(grades); ++index) {
        byGrade[grades[index]].push_back(index);
    }
    cv::RNG random(seed);
    std::vector<Split> splits(10);
    for (Split& split : splits) {
        for (auto& [grade, members] : byGrade) {
            cv::randShuffle(members, 1, &random);
            const auto firstKept = members.begin() + cvRound(0.2 * static_cast<double>(members.size()));
            split.heldOut.insert(split.heldOut.end(), members.begin(), firstKept);
            split.training.insert(split.training.end(), firstKept, members.end());
        }
    }
    return splits.front().heldOut.empty() ? std::vector<Split>() : splits;
}

} // namespace pickglass::pilling
