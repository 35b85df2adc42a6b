#pragma once

#include "engine/pilling/training/grader.h"

namespace pickglass::pilling {

constexpr int mostTrainingPhotographs = 3000;

struct Shot {
    cv::Mat picture;
    Setting setting;
};

/// Throws an Error for labels that no grader can be trained on.
void checkLabels(const std::vector<Label>& labels);

/// Calls `look` for each label, on any thread, with a function to hand its photograph to. Only a small digest of
/// each is kept, and what `look` holds meanwhile is its own affair.
using Look = std::function<void(int label, const std::function<void(const Shot&)>& digest)>;
Grader trainGrader(std::vector<Label> labels, const Look& look, const TrainingOptions& options,
                   const Progress& progress);

} // namespace pickglass::pilling
