#pragma once

#include "engine/grades/test_plan.h"
#include "engine/project/specimen.h"

namespace pickglass {

template <>
struct Stored<std::vector<int>> {
    static QVariant write(const std::vector<int>& stages) { return grades::stagesText(stages); }
    static std::vector<int> read(const QVariant& stored) { return grades::readStages(stored.toString()); }
};

/// One pilling test of one cloth.
struct GradingSession : grades::TestPlan {
    static constexpr QLatin1StringView table{"grading_sessions"};
    static const std::vector<Column<GradingSession>>& columns();

    Id<GradingSession> id;
    QString name;
    std::optional<Id<Sample>> sample; ///< It names the customer and the limit.
    QString fabric;                   ///< Sessions of one fabric are held out of training together.
    bool isBlind = true;
    bool removed = false;

    bool operator==(const GradingSession&) const = default;
};

/// A photograph in a session's table.
struct Placement : grades::Place {
    static constexpr QLatin1StringView table{"placements"};
    static const std::vector<Column<Placement>>& columns();

    Id<Placement> id;
    Id<GradingSession> session;
    Id<Specimen> specimen;
    bool removed = false;

    bool operator==(const Placement&) const = default;
};

/// A grade as it was given. It never changes: an amendment is a later one by the same observer.
struct Assessment : grades::Place {
    static constexpr QLatin1StringView table{"assessments"};
    static const std::vector<Column<Assessment>>& columns();

    Id<Assessment> id;
    Id<GradingSession> session;
    grades::Attribute attribute = grades::Attribute::Pilling;
    QString observer;
    double grade = 5;
    std::optional<Id<Specimen>> photograph; ///< What was judged; nothing for the cloth itself.
    bool isBlind = false;                   ///< No other opinion was on show.
    std::optional<double> amends;
    QString reason;
    QDateTime time;
    bool removed = false;

    bool operator==(const Assessment&) const = default;
};

/// An operator asked to see the suggestion for a photograph, and so can no longer grade it blind.
struct Disclosure {
    static constexpr QLatin1StringView table{"disclosures"};
    static const std::vector<Column<Disclosure>>& columns();

    Id<Disclosure> id;
    Id<Specimen> specimen;
    QString observer;
    bool removed = false;
};

} // namespace pickglass
