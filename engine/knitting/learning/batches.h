#pragma once

#include "engine/core/progress.h"
#include "engine/knitting/learning/augmentation.h"
#include "engine/knitting/learning/training_data.h"
#include "engine/knitting/learning/training_options.h"

#include <map>

namespace pickglass::knitting {

/// An endless supply of generated patches, with real ones mixed in. A batch depends on nothing but the data, the
/// options and its step, so a resumed training goes on as if it had never stopped.
class Batches {
public:
    Batches(const TrainingData& data, const TrainingOptions& options, const Progress& progress);

    /// Steps must not go backwards.
    tensors::Learn at(int step);

    /// One that no batch holds.
    [[nodiscard]] LabelledSwatch unseenSwatch(int index) const;

private:
    [[nodiscard]] LabelledSwatch generate(cv::RNG random, int side, int margin) const;
    std::vector<const Example*> chooseExamples(int step, cv::RNG& random);

    TrainingOptions options_;
    std::vector<Chart> designs_;
    std::vector<Example> real_;
    std::map<std::int64_t, Example> rendered_; ///< A moving window, since each rendering serves several times.
};

} // namespace pickglass::knitting
