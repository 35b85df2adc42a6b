#pragma once

#include "engine/defects/published/block_evidence.h"

namespace pickglass::defects {

/// Which nodes of a section's tree are defective, and the height at which the tree was cut to part them.
struct BlockVerdict {
    std::vector<int> branches;
    double cut = 0;
};

BlockVerdict judgeBlocks(const Section& section, const InspectionOptions& options);

/// The paper's fusion: the defective blocks of all four crops together, with whatever they enclose filled.
Detection fuseCrops(const BlockEvidence& evidence, const InspectionOptions& options, const Progress& progress = {});

} // namespace pickglass::defects
