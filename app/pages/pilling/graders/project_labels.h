#pragma once

#include "engine/pilling/options.h"
#include "engine/pilling/training/training.h"
#include "engine/project/project.h"

namespace pickglass::pilling {

/// The photographs of a project that a grader may learn from: those with a scale, which all the session's observers
/// have graded. Only grades that were given blind and never amended count, so no grader learns from a suggestion.
struct ProjectLabels {
    std::vector<Label> labels;
    std::vector<std::pair<Specimen, Setting>> photographs;
    int leftOut = 0;

    ProjectLabels(Project& project, const GradingOptions& options);

    [[nodiscard]] Grader train(const ProjectFolder& folder, const TrainingOptions& options,
                               const Progress& progress) const;
};

} // namespace pickglass::pilling
