#pragma once

#include "app/pages/defects/reviewed_defects.h"
#include "app/workspace/report_subject.h"

namespace pickglass::defects {

/// All that a report says of one specimen, as values that another thread may use.
struct SpecimenResult {
    Specimen specimen;
    std::optional<Run> run;
    Review review;
    std::vector<ReviewedDefect> defects;

    static SpecimenResult of(Project& project, const Specimen& specimen);
    /// Why it cannot be issued yet, or nothing.
    [[nodiscard]] QString obstacle() const;
    /// Standing or still open.
    [[nodiscard]] int defectCount() const { return review.standingCount() + review.openCount(); }
};

/// How these results came about: methods, settings, and who confirmed them.
report::Facts methodFacts(const std::vector<SpecimenResult>& results);

/// The marked photograph, close-ups and table of one specimen.
report::Blocks specimenSection(const ProjectFolder& folder, const SpecimenResult& result, const QString& heading,
                               const Progress& progress);

ReportSubject specimenReport(Project& project, const SpecimenIds& ids);

} // namespace pickglass::defects
