#pragma once

#include "engine/grades/results.h"
#include "engine/project/project.h"

#include <set>

namespace pickglass {

/// A grading session as it stands, seen by the operator. It is a plain value.
class SessionSheet {
public:
    SessionSheet(Project& project, Id<GradingSession> id);

    [[nodiscard]] const GradingSession& session() const { return session_; }
    [[nodiscard]] const std::optional<Sample>& sample() const { return sample_; }
    [[nodiscard]] std::optional<grades::Requirement> requirement() const;
    [[nodiscard]] const std::map<grades::Place, Specimen>& photographs() const { return photographs_; }
    /// Null if there is none.
    [[nodiscard]] const Specimen* photographAt(grades::Place place) const;

    /// Every grade that was not withdrawn, oldest first.
    [[nodiscard]] const std::vector<Assessment>& assessments() const { return assessments_; }
    /// Each observer's latest, unless it is of a photograph that has since been replaced.
    [[nodiscard]] std::vector<Assessment> standing(grades::Place place, grades::Attribute attribute) const;
    /// The operator's latest, whether or not it stands.
    [[nodiscard]] std::optional<Assessment> latestOwn(grades::Place place, grades::Attribute attribute) const;
    [[nodiscard]] bool hasOwnGrade(grades::Place place, grades::Attribute attribute) const;
    /// Whether the operator may see other opinions there.
    [[nodiscard]] bool isOpen(grades::Place place, grades::Attribute attribute) const;

    [[nodiscard]] const grades::Results& results() const { return results_; }
    /// Without the grades that are hidden from the operator.
    [[nodiscard]] grades::Results visibleResults() const;

    /// The operator's next grade, ready to be saved.
    [[nodiscard]] Assessment draft(grades::Place place, grades::Attribute attribute, double grade,
                                   bool isOfPhotograph) const;

private:
    using Cell = std::pair<grades::Place, grades::Attribute>;

    void gatherMarks();
    [[nodiscard]] bool isOutdated(const Assessment& assessment) const;
    [[nodiscard]] bool isOwn(const Assessment& assessment) const;

    GradingSession session_;
    std::optional<Sample> sample_;
    QString operatorName_;
    std::map<grades::Place, Specimen> photographs_;
    std::vector<Assessment> assessments_;
    std::map<Cell, std::vector<Assessment>> latest_;
    std::set<Cell> seen_; ///< By the operator.
    grades::Results results_;
};

/// In a session that still has that place.
std::optional<Placement> placementOf(Project& project, Id<Specimen> specimen);
bool wasDisclosed(Project& project, Id<Specimen> specimen);

/// The records that put these photographs in those places, and take out whatever they displace.
std::vector<Placement> placing(Project& project, Id<GradingSession> session,
                               const std::map<grades::Place, Id<Specimen>>& wanted);

} // namespace pickglass
