#include "engine/defects/published/block_verdict.h"

#include "engine/core/pieces.h"

#include <opencv2/core.hpp>

namespace pickglass::defects {
namespace {

/// The mean oddness at which a branch is defective, at the default sensitivity.
constexpr float oddEnough = 6;
/// Drift and uneven light can take the first splits of a tree, so the test looks a little further down.
constexpr int mostClusters = 8;

/// Halfway between the merges that leave this many clusters and one fewer.
double cutInto(const ClusterTree& tree, int clusters) {
    const int lowestUndone = tree.root() + 2 - clusters;
    return (tree.height(lowestUndone) + tree.height(lowestUndone - 1)) / 2;
}

/// The paper's assumption: most blocks are sound.
std::vector<int> allButLargest(const ClusterTree& tree, double cut) {
    std::vector<int> clusters = tree.clustersAt(cut);
    clusters.erase(std::ranges::max_element(clusters, {}, [&](int node) { return tree.size(node); }));
    return clusters;
}

float meanOddness(const Section& section, int node) {
    float sum = 0;
    for (const int block : section.tree.itemsBelow(node)) {
        sum += section.oddness[block];
    }
    return sum / static_cast<float>(section.tree.size(node));
}

} // namespace

BlockVerdict judgeBlocks(const Section& section, const InspectionOptions& options) {
    const ClusterTree& tree = section.tree;
    if (options.cut || options.cleanTest == CleanTest::Off) {
        const double cut = options.cut.value_or(cutInto(tree, 2));
        return {allButLargest(tree, cut), cut};
    }
    for (int clusters = 2; clusters <= std::min(mostClusters, tree.items()); ++clusters) {
        const double cut = cutInto(tree, clusters);
        std::vector<int> branches = allButLargest(tree, cut);
        std::erase_if(branches, [&](int node) { return meanOddness(section, node) < oddEnough * options.threshold(); });
        if (!branches.empty()) {
            return {branches, cut};
        }
    }
    return {{}, 1.05 * tree.height(tree.root())};
}

Detection fuseCrops(const BlockEvidence& evidence, const InspectionOptions& options, const Progress& progress) {
    const cv::Size size = evidence.grey.size();
    Detection detection{cv::Mat1b::zeros(size), cv::Mat1f::zeros(size / 2), evidence.block};
    for (const std::vector<Section>& crop : evidence.crops) {
        for (const Section& section : crop) {
            progress.throwIfCancelled();
            for (const int branch : judgeBlocks(section, options).branches) {
                for (const int block : section.tree.itemsBelow(branch)) {
                    detection.mask(cv::Rect(section.corners[block], evidence.block)) = 255;
                }
            }
            for (size_t block = 0; block < section.corners.size(); ++block) {
                cv::Mat heat =
                    detection.scores(cv::Rect(section.corners[block] / 2, evidence.block / 2) & cv::Rect({}, size / 2));
                heat = cv::max(heat, section.oddness[block] / oddEnough);
            }
        }
        progress.advance(1.0 / cropCount);
    }
    detection.mask = withHolesFilled(detection.mask);
    return detection;
}

} // namespace pickglass::defects
