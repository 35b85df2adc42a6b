#pragma once

#include "engine/synthetic/cloth.h"

#include <cmath>
#include <map>

namespace pickglass::bench {

/// Synthetic colour gingham with a stain, at 3:2, drawn once for each size.
inline const synthetic::Cloth& clothOf(std::int64_t kilopixels) {
    static std::map<std::int64_t, synthetic::Cloth> drawn;
    if (!drawn.contains(kilopixels)) {
        const auto height = static_cast<int>(std::sqrt(static_cast<double>(kilopixels) * 1000 / 1.5));
        drawn[kilopixels] =
            weaveCloth(synthetic::ClothRecipe{.size = {height * 3 / 2, height}, .flaw = synthetic::Flaw::Stain});
    }
    return drawn[kilopixels];
}

} // namespace pickglass::bench
