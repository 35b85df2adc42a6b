#pragma once

#include "engine/project/project.h"

namespace pickglass {

/// A finding of the run that counts, a person's verdict, or both.
struct ReviewItem {
    std::optional<int> finding;
    std::optional<Verdict> verdict;

    [[nodiscard]] bool stands() const { return verdict && verdict->stands(); }
};

/// Where the review of one specimen stands, in one analysis.
struct Review {
    /// The run's findings in their order, then what people accepted or added that the run does not find.
    std::vector<ReviewItem> items;
    bool hasCurrentRun = false;
    int fromEarlierRuns = 0; ///< Accepted findings that this run outlines differently, or not at all.
    QString digest;
    std::optional<Confirmation> confirmation; ///< Only while it holds.

    [[nodiscard]] int openCount() const;
    [[nodiscard]] int standingCount() const;
    [[nodiscard]] bool canBeConfirmed() const { return hasCurrentRun && openCount() == 0; }
};

/// Adds, as withdrawn, each verdict from an earlier run whose flaw one of the newly accepted findings outlines afresh,
/// too differently to have been matched. It would otherwise count twice.
std::vector<Verdict> withSuperseded(const Review& review, std::vector<Verdict> verdicts);

/// Matches the verdicts to the findings of whichever run counts now. It needs no disk.
Review reviewOf(Project& project, const Specimen& specimen, const QString& analysis);

} // namespace pickglass
