#pragma once

#include "engine/core/cube.h"

namespace pickglass::synthetic {

enum class Figuring {
    Print,
    Lookalike, ///< The motifs differ from the ground only in the infrared.
    Damask,    ///< Only in sheen and weave.
};

struct SilkRecipe {
    Figuring figuring = Figuring::Print;
    bool isStained = false;
    cv::Size size{400, 300};
    int bands = 40;
    std::uint64_t seed = 1;
};

struct Silk {
    Cube cube;
    cv::Mat1b truth; ///< The whole motifs: flowers, and rings whose openings are ground. One more is cut off.
};

Silk weaveSilk(const SilkRecipe& recipe);

} // namespace pickglass::synthetic
