#pragma once

#include <QStringList>

#include <vector>

namespace pickglass::pilling {

/// Numbers of photographs.
struct Split {
    std::vector<int> training;
    std::vector<int> heldOut;
};

/// Up to eight splits that hold out each group once, and never part one. None if there is only one group.
std::vector<Split> splitsByGroup(const QStringList& groups);

/// The paper's protocol: ten times, a random fifth of each grade.
std::vector<Split> randomSplits(const std::vector<double>& grades, int seed);

} // namespace pickglass::pilling
