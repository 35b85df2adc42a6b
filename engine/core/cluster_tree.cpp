#include "engine/core/cluster_tree.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace pickglass {
namespace {

template <class IsWhole>
std::vector<int> descend(const ClusterTree& tree, int from, const IsWhole& isWhole) {
    std::vector<int> found;
    for (std::vector<int> pending{from}; !pending.empty();) {
        const int node = pending.back();
        pending.pop_back();
        if (tree.isItem(node) || isWhole(node)) {
            found.push_back(node);
        } else {
            pending.insert(pending.end(), {tree.mergeOf(node).second, tree.mergeOf(node).first});
        }
    }
    return found;
}

/// Merges by the nearest-neighbour chain, in no order of height. The second's row goes on as the merged cluster.
std::vector<ClusterTree::Merge> mergeRows(cv::Mat1d squares) {
    std::vector<int> sizes(squares.rows, 1);
    std::vector<int> alive(squares.rows);
    std::iota(alive.begin(), alive.end(), 0);
    std::vector<ClusterTree::Merge> merges;
    std::vector<int> chain;
    while (alive.size() > 1) {
        if (chain.empty()) {
            chain.push_back(alive.front());
        }
        const int last = chain.back();
        const int previous = chain.size() > 1 ? chain[chain.size() - 2] : -1;
        const double* fromLast = squares[last];
        int nearest = previous; // It wins ties, or the chain could run in a circle.
        for (const int other : alive) {
            if (other != last && (nearest < 0 || fromLast[other] < fromLast[nearest])) {
                nearest = other;
            }
        }
        if (nearest != previous) {
            chain.push_back(nearest);
            continue;
        }

        chain.resize(chain.size() - 2);
        const int gone = std::min(last, nearest);
        const int kept = std::max(last, nearest);
        const double gap = squares(gone, kept);
        std::erase(alive, gone);
        for (const int other : alive) { // Lance and Williams.
            const double weighted = (sizes[gone] + sizes[other]) * squares(gone, other) +
                                    (sizes[kept] + sizes[other]) * squares(kept, other) - sizes[other] * gap;
            squares(kept, other) = squares(other, kept) = weighted / (sizes[gone] + sizes[kept] + sizes[other]);
        }
        sizes[kept] += sizes[gone];
        merges.push_back({gone, kept, std::sqrt(std::max(0.0, gap)), sizes[kept]});
    }
    return merges;
}

} // namespace

std::vector<int> ClusterTree::itemsBelow(int node) const {
    return descend(*this, node, [](int) { return false; });
}

std::vector<int> ClusterTree::clustersAt(double cut) const {
    return descend(*this, root(), [&](int node) { return height(node) <= cut; });
}

ClusterTree wardLinkage(const cv::Mat1d& distances) {
    ClusterTree tree{mergeRows(cv::Mat1d(distances.mul(distances)))};
    // Rounding can leave a merge a hair below its own parts, and sorting would then put it before them.
    std::vector<double> heightOfRow(distances.rows);
    for (ClusterTree::Merge& merge : tree.merges) {
        merge.height = std::max({merge.height, heightOfRow[merge.first], heightOfRow[merge.second]});
        heightOfRow[merge.second] = merge.height;
    }
    std::ranges::stable_sort(tree.merges, {}, &ClusterTree::Merge::height);

    std::vector<int> nodeOfRow(distances.rows);
    std::iota(nodeOfRow.begin(), nodeOfRow.end(), 0);
    int next = distances.rows;
    for (ClusterTree::Merge& merge : tree.merges) {
        const int one = nodeOfRow[merge.first];
        const int other = std::exchange(nodeOfRow[merge.second], next++);
        merge.first = std::min(one, other);
        merge.second = std::max(one, other);
    }
    return tree;
}

} // namespace pickglass
