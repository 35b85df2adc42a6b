#pragma once

#include "engine/core/parameters.h"
#include "engine/knitting/learning/model.h"

namespace pickglass::knitting {

enum class TrainedYarns { Both, Single, Multiple };

/// The defaults are for fine-tuning the shipped model on a lab's own swatches.
struct TrainingOptions {
    Architecture network = Architecture::Compact;
    TrainedYarns yarns = TrainedYarns::Both;
    int steps = 1000;
    int batch = 16;
    double rate = 0.2;
    int renderedPercent = 60;
    int heldOutPercent = 20;
    int seed = 1;
};

Parameters parametersOf(TrainingOptions& options);

} // namespace pickglass::knitting
