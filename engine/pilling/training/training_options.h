#pragma once

#include "engine/core/parameters.h"
#include "engine/pilling/published/tile_grader.h"

namespace pickglass::pilling {

enum class Method { Automatic, Dpcann };
enum class PatchSize { Five, Seven };
enum class ValidationPlan { Usual, HeldOut, Paper, Both, None };

struct TrainingOptions {
    Method method = Method::Automatic;
    ValidationPlan validation = ValidationPlan::Usual;
    PatchSize patchSize = PatchSize::Five;
    int blocks = 1;
    ClassifierOptions classifier;

    [[nodiscard]] TileOptions forTiles() const { return {patchSize == PatchSize::Five ? 5 : 7, blocks, classifier}; }
    [[nodiscard]] bool holdsOutGroups() const;
    [[nodiscard]] bool splitsAsThePaper() const {
        return validation == ValidationPlan::Paper || validation == ValidationPlan::Both;
    }
};

Parameters parametersOf(TrainingOptions& options);

} // namespace pickglass::pilling
