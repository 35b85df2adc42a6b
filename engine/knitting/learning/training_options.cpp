#include "engine/knitting/learning/training_options.h"

#include "engine/core/text.h"

namespace pickglass::knitting {

Parameters parametersOf(TrainingOptions& options) {
    return {
        {"network",
         Text::tr("Network"),
         {},
         Text::tr("The compact and the published network read photographs; completion turns front labels into "
                  "complete ones. The published one needs days of training."),
         choiceField(options.network, {{"compact", Text::tr("Compact")},
                                       {"published", Text::tr("Refiner and Img2prog (published)")},
                                       {"completion", Text::tr("Completion")}})},
        {"yarns",
         Text::tr("Yarn types"),
         {},
         Text::tr("Which fabrics it learns from."),
         choiceField(options.yarns, {{"both", Text::tr("Both")},
                                     {"single", Text::tr("Single yarn")},
                                     {"multiple", Text::tr("Several yarns")}})},
        {"steps", Text::tr("Steps"), {}, Text::tr("How long it learns."), numberField(options.steps, {1, 1'000'000})},
        {"batch", Text::tr("Batch"), {}, Text::tr("The patches in each step."), numberField(options.batch, {2, 64})},
        {"rate",
         Text::tr("Learning rate"),
         {},
         Text::tr("1 suits a new network. Less keeps more of what a trained one knows."),
         numberField(options.rate, {0.01, 2, 2})},
        {"generated", Text::tr("Generated"), Text::tr("%"),
         Text::tr("The share of each batch that is generated, which keeps a few swatches from being learnt by heart."),
         numberField(options.renderedPercent, {0, 100})},
        {"held-out", Text::tr("Held out"), Text::tr("%"),
         Text::tr("The share of the designs that is kept from training, for the figures before and after."),
         numberField(options.heldOutPercent, {0, 90})},
        {"seed",
         Text::tr("Seed"),
         {},
         Text::tr("Decides what is generated, and in which order."),
         numberField(options.seed, {0, 9999})},
    };
}

} // namespace pickglass::knitting
