#pragma once

#include "engine/grades/grade.h"
#include "engine/grades/test_plan.h"

namespace pickglass::grades {

/// One observer's grade of one attribute at one place.
struct Mark {
    Place place;
    Attribute attribute = Attribute::Pilling;
    QString observer;
    double grade = best;
    std::optional<double> blindGrade; ///< What they gave before seeing any other opinion, if they did.
};

struct Requirement {
    double lowestGrade = best;
    std::optional<int> stage; ///< Without one, every stage must meet it.
};

struct Judgement {
    enum class Outcome { Pass, Fail, Incomplete, StageNotInPlan };

    Outcome outcome = Outcome::Incomplete;
    int stage = 0; ///< That which decided.
    double grade = best;
};

/// The arithmetic of a test.
struct Results {
    TestPlan plan;
    std::vector<Mark> marks;

    [[nodiscard]] std::vector<Mark> at(Place place, Attribute attribute) const;
    [[nodiscard]] bool isComplete(Place place, Attribute attribute) const;
    /// How many grades the plan still asks for.
    [[nodiscard]] int missingCount() const;
    [[nodiscard]] QStringList observers() const;

    /// Over the specimens, and then over the observers. Nothing until the stage is complete.
    [[nodiscard]] std::optional<double> meanAt(int stage, Attribute attribute) const;
    /// Of the pilling grade, once rounded.
    [[nodiscard]] Judgement judge(const Requirement& requirement) const;
    /// Of the blind grades that both gave, with `one` as the reference.
    [[nodiscard]] Agreement agreementOf(const QString& one, const QString& other, Attribute attribute) const;
};

} // namespace pickglass::grades
