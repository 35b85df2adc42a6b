#pragma once

#include "engine/evaluation/figures.h"
#include "engine/knitting/learning/networks.h"
#include "engine/knitting/learning/training_data.h"

#include <span>

namespace pickglass::knitting {

/// How well a network reads or completes these swatches.
std::vector<evaluation::Figure> scoreNetwork(std::span<const LabelledSwatch> swatches, Architecture architecture,
                                             const Inference& network, const Progress& progress);

} // namespace pickglass::knitting
