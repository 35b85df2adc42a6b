#pragma once

#include "engine/rolls/four_point.h"

#include <QString>

#include <optional>

namespace pickglass::rolls {

/// A flaw at its place on the roll, in millimetres from the roll's start and from the frames' edge.
struct RollFlaw : ScoredFlaw {
    std::optional<Span> across; ///< Not known for every fault that was logged by hand.
    QString kind;
    std::vector<int> frames; ///< Those that show it; none for a logged fault.
    bool isCutOff = false;   ///< It reaches the start or the end of its frame.
};

/// Makes one flaw of those that several frames show at the same place, and puts all in order along the roll.
std::vector<RollFlaw> joinAcrossFrames(std::vector<RollFlaw> seen);

} // namespace pickglass::rolls
