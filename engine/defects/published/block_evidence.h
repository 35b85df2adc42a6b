#pragma once

#include "engine/core/cluster_tree.h"
#include "engine/defects/inspection.h"
#include "engine/defects/published/period.h"

#include <array>

namespace pickglass::defects {

/// Blocks that are compared with one another. A small crop is one section. A large one is cut into several, since
/// the pairs of blocks grow with the square of the area, and blocks far apart differ by their light alone.
struct Section {
    std::vector<cv::Point> corners; ///< Of the blocks, row by row, in the picture.
    ClusterTree tree;
    /// How far each block's distance to its neighbours lies above the usual, in robust standard deviations.
    std::vector<float> oddness;
};

/// The crops start from the top left, bottom left, top right and bottom right corner, in this order.
constexpr int cropCount = 4;

/// Everything that the published method measures, before it decides anything.
struct BlockEvidence {
    cv::Mat1b grey;
    PeriodCurve across;
    PeriodCurve down;
    cv::Size block;
    std::array<std::vector<Section>, cropCount> crops;

    /// Computed anew, since a large photograph's matrices would not all fit in memory.
    [[nodiscard]] cv::Mat1d distances(const Section& section) const;
};

/// Uses the blocks that lie wholly on `cloth`. Throws an Error if fewer than two repeats fit either way.
BlockEvidence gatherEvidence(const cv::Mat& picture, const cv::Mat1b& cloth, const InspectionOptions& options,
                             const Progress& progress = {});

} // namespace pickglass::defects
