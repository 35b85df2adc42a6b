#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace pickglass::grades {

enum class StageUnit { Rubs, Turns, Minutes };
QStringList storedNames(StageUnit /*kind*/);
QString unitLabel(StageUnit unit);

enum class Attribute { Pilling, Fuzzing, Matting };
QStringList storedNames(Attribute /*kind*/);
QString attributeLabel(Attribute attribute);

/// One specimen of a test, at one stage of rubbing.
struct Place {
    int stage = 0;
    int piece = 1;

    auto operator<=>(const Place&) const = default;
};
constexpr Place untestedPlace{0, 1};

/// What is graded, how often and by how many.
struct TestPlan {
    static constexpr int mostPieces = 24;
    static constexpr int mostStages = 24;
    static constexpr int mostObservers = 9;

    QString method;
    StageUnit unit = StageUnit::Rubs;
    std::vector<int> stages;
    int pieces = 3;
    int observers = 1;
    bool gradesFuzzing = false;
    bool gradesMatting = false;
    std::optional<double> discMm;

    [[nodiscard]] std::vector<Attribute> attributes() const;
    /// Stage by stage, as specimens come off the machine.
    [[nodiscard]] std::vector<Place> places() const;
    [[nodiscard]] bool has(Place place) const;
    /// Such as "2,000 rubs".
    [[nodiscard]] QString stageText(int stage) const;
    [[nodiscard]] QString placeText(Place place) const;

    bool operator==(const TestPlan&) const = default;
};

/// From secondary sources, and so only to start from.
std::vector<TestPlan> builtInPlans();

/// Whole numbers as a person lists them, in rising order. Throws an Error.
std::vector<int> readStages(const QString& text);
QString stagesText(const std::vector<int>& stages);

} // namespace pickglass::grades
