#pragma once

#include "engine/evaluation/figures.h"
#include "engine/knitting/learning/networks.h"
#include "engine/knitting/learning/training_data.h"

#include <span>

namespace pickglass::knitting {

/// Takes whole designs out of `swatches`, about `percent` of them but never all. The same designs always give the same
/// choice.
std::vector<LabelledSwatch> holdOut(std::vector<LabelledSwatch>& swatches, int percent);

/// How well a network reads or completes these swatches.
std::vector<evaluation::Figure> scoreNetwork(std::span<const LabelledSwatch> swatches, Architecture architecture,
                                             const Inference& network, const Progress& progress);

} // namespace pickglass::knitting
