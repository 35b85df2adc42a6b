#pragma once

#include "engine/knitting/learning/training_data.h"

namespace pickglass::knitting {

/// Takes whole designs out of `swatches`, about `percent` of them but never all. The same designs always give the same
/// choice.
std::vector<LabelledSwatch> holdOut(std::vector<LabelledSwatch>& swatches, int percent);

} // namespace pickglass::knitting
