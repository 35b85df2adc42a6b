#pragma once

#include "engine/pilling/record.h"
#include "engine/project/session_sheet.h"
#include "engine/report/report.h"
#include "widgets/plots/grade_plot.h"

namespace pickglass::pilling {

/// A session's results in words and tables, for the window and the report alike. It holds nothing that is hidden from
/// the operator.
class SessionOutcome {
public:
    SessionOutcome(Project& project, SessionSheet sheet);

    [[nodiscard]] const SessionSheet& sheet() const { return sheet_; }
    [[nodiscard]] const std::map<grades::Place, Suggestion>& suggestions() const { return suggestions_; }
    /// The stage that the verdict rests on, or else the last.
    [[nodiscard]] int decisiveStage() const;

    [[nodiscard]] report::Banner verdict() const;
    [[nodiscard]] report::Table stageTable() const;
    [[nodiscard]] report::Table singleGrades(grades::Attribute attribute) const;
    [[nodiscard]] report::Table agreementTable() const;
    [[nodiscard]] report::Table amendments() const;
    [[nodiscard]] GradePlot::Content plot() const;

private:
    [[nodiscard]] grades::Agreement agreementWithMachine(const QString& observer) const;

    SessionSheet sheet_;
    grades::Results results_;
    std::map<grades::Place, Suggestion> suggestions_;
};

} // namespace pickglass::pilling
