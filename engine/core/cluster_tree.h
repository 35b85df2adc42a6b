#pragma once

#include <opencv2/core/mat.hpp>

#include <vector>

namespace pickglass {

/// A hierarchical clustering of n items. Nodes 0 to n - 1 are the items, and merge i makes node n + i.
struct ClusterTree {
    struct Merge {
        int first = 0;
        int second = 0;
        double height = 0;
        int size = 0;
    };

    std::vector<Merge> merges; ///< Lowest first.

    [[nodiscard]] int items() const { return static_cast<int>(merges.size()) + 1; }
    [[nodiscard]] int root() const { return 2 * items() - 2; }
    [[nodiscard]] bool isItem(int node) const { return node < items(); }
    [[nodiscard]] const Merge& mergeOf(int node) const { return merges[node - items()]; }
    [[nodiscard]] int size(int node) const { return isItem(node) ? 1 : mergeOf(node).size; }
    [[nodiscard]] double height(int node) const { return isItem(node) ? 0 : mergeOf(node).height; }

    /// In the order of a dendrogram, from the left.
    [[nodiscard]] std::vector<int> itemsBelow(int node) const;
    /// The nodes that are left when every merge above `cut` is undone.
    [[nodiscard]] std::vector<int> clustersAt(double cut) const;
};

/// Ward's minimum-variance clustering of a symmetric matrix of distances, in quadratic time.
ClusterTree wardLinkage(const cv::Mat1d& distances);

} // namespace pickglass
