#pragma once

#include "app/workspace/workspace.h"
#include "engine/pilling/options.h"
#include "engine/pilling/record.h"
#include "engine/project/review.h"

namespace pickglass::pilling {

/// Of the run that counts, unless the photograph, its region or its scale has changed since.
std::optional<Suggestion> currentSuggestion(Project& project, const Specimen& specimen);

/// Whether the operator may see the suggestion and the pills: after grading the photograph, or on asking.
bool isRevealed(Project& project, Id<Specimen> specimen);

/// `options` as far as the photograph's own scale and its session leave anything to them.
Setting settingOf(Project& project, const Specimen& specimen, const GradingOptions& options);

/// With the grader in the file `graderPath`, or if that is empty, the built-in one.
std::vector<Task> gradingTasks(Workspace& workspace, const SpecimenIds& ids, const GradingOptions& options,
                               const QString& graderPath);

/// A pill that the run found or a person added, and the verdict on it.
struct ReviewedPill {
    Pill pill;
    std::optional<Verdict> verdict;

    [[nodiscard]] bool stands() const { return !verdict || verdict->stands(); }
};

/// `found` is of the run that counts.
std::vector<ReviewedPill> reviewedPills(Project& project, const Specimen& specimen, const PillField& found);
PillField withCorrections(PillField found, const std::vector<ReviewedPill>& pills);
/// Read from the disk, and so not for lists.
std::optional<PillField> correctedField(Project& project, const Specimen& specimen);

} // namespace pickglass::pilling
