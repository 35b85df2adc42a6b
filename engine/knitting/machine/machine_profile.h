#pragma once

#include "engine/core/parameters.h"

namespace pickglass::knitting {

enum class YarnInsertion {
    Hook,   ///< `inhook` and `outhook`, as on Shima Seiki machines.
    NoHook, ///< `in` and `out`, as on Kniterate machines.
};

/// How a chart is to be knitted on one machine.
struct MachineProfile {
    YarnInsertion insertion = YarnInsertion::Hook;
    int needles = 540;
    int carrier = 3;
    int stitchSize = 5;
    int wasteCourses = 0;
    int wasteCarrier = 1;
    int repeatsAcross = 1;
    int repeatsUp = 1;
    int borderWales = 2;
    int borderCourses = 4;

    [[nodiscard]] int carrierCount() const { return insertion == YarnInsertion::Hook ? 10 : 6; }
};

Parameters parametersOf(MachineProfile& profile);

} // namespace pickglass::knitting
