#pragma once

#include "app/workspace/workspace.h"
#include "engine/pilling/options.h"
#include "engine/pilling/record.h"
#include "engine/project/review.h"

#include <future>

namespace pickglass::pilling {

/// Of the run that counts, unless the photograph, its region or its scale has changed since.
std::optional<Suggestion> currentSuggestion(Project& project, const Specimen& specimen);

/// Whether the operator may see the suggestion and the pills: after grading the photograph, or on asking.
bool isRevealed(Project& project, Id<Specimen> specimen);

/// `options` as far as the photograph's own scale and its session leave anything to them.
Setting settingOf(Project& project, const Specimen& specimen, const GradingOptions& options);

/// Read by whichever task first needs it. It is nothing for the built-in grader, whose path is empty.
using SharedGrader = std::shared_future<std::optional<Grader>>;
SharedGrader sharedGrader(const QString& path);

Task gradingTask(Workspace& workspace, const Specimen& specimen, const GradingOptions& options,
                 const SharedGrader& grader);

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
