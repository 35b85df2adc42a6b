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
    QString digest;
    std::optional<Confirmation> confirmation; ///< Only while it holds.

    [[nodiscard]] int openCount() const;
    [[nodiscard]] int standingCount() const;
    [[nodiscard]] bool canBeConfirmed() const { return hasCurrentRun && openCount() == 0; }
};

/// Matches the verdicts to the findings of whichever run counts now. It needs no disk.
Review reviewOf(Project& project, const Specimen& specimen, const QString& analysis);

} // namespace pickglass
