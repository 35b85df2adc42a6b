#pragma once

#include "engine/core/progress.h"
#include "engine/evaluation/figures.h"
#include "engine/knitting/learning/helper_process.h"
#include "engine/knitting/learning/training_data.h"
#include "engine/knitting/learning/training_options.h"

#include <chrono>
#include <functional>

namespace pickglass::knitting {

struct TrainingRequest {
    TrainingOptions options;
    TrainingData data; ///< May be empty: then everything is generated.
    /// The model to fine-tune; nothing trains a new one. A checkpoint is resumed instead, with the options that it was
    /// begun with.
    std::optional<Model> start;
    int threads = QThread::idealThreadCount();

    QString program = helperProgram();
};

/// Both are called on the thread that trains.
struct TrainingWatcher {
    std::function<void(int step, int steps, const tensors::Losses&)> onStep; ///< The first step is 1.
    /// From time to time, and on a cancel. Store it with `encodeModel`.
    std::function<void(const Model&)> onCheckpoint;
};

struct TrainingResult {
    Model model;
    int swatchesLearnt = 0;
    /// The swatches on which the figures were measured. With none, they were measured on generated ones, and say
    /// nothing of real fabric.
    int swatchesHeldOut = 0;
    std::vector<evaluation::Figure> before;
    std::vector<evaluation::Figure> after; ///< In the same order.
};

/// The shipped model of this architecture, if there is one.
std::optional<Model> shippedModelOf(Architecture architecture);

/// Throws Cancelled, after a last checkpoint if the step ends within seconds; or an Error, which leaves the earlier
/// checkpoints as they are.
TrainingResult train(TrainingRequest request, const TrainingWatcher& watcher = {}, const Progress& progress = {});

} // namespace pickglass::knitting
