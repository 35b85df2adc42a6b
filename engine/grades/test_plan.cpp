#include "engine/grades/test_plan.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace pickglass::grades {

QStringList storedNames(StageUnit /*kind*/) {
    return {"rubs", "turns", "minutes"};
}

QString unitLabel(StageUnit unit) {
    return QStringList{Text::tr("rubs"), Text::tr("turns"), Text::tr("min")}.at(static_cast<int>(unit));
}

QStringList storedNames(Attribute /*kind*/) {
    return {"pilling", "fuzzing", "matting"};
}

QString attributeLabel(Attribute attribute) {
    return QStringList{Text::tr("Pilling"), Text::tr("Fuzzing"), Text::tr("Matting")}.at(static_cast<int>(attribute));
}

std::vector<Attribute> TestPlan::attributes() const {
    std::vector<Attribute> graded{Attribute::Pilling};
    if (gradesFuzzing) {
        graded.push_back(Attribute::Fuzzing);
    }
    if (gradesMatting) {
        graded.push_back(Attribute::Matting);
    }
    return graded;
}

std::vector<Place> TestPlan::places() const {
    std::vector<Place> all;
    for (const int stage : stages) {
        for (int piece = 1; piece <= pieces; ++piece) {
            all.push_back({stage, piece});
        }
    }
    return all;
}

bool TestPlan::has(Place place) const {
    return place.piece >= 1 && place.piece <= pieces && std::ranges::count(stages, place.stage) > 0;
}

QString TestPlan::stageText(int stage) const {
    return stage == untestedPlace.stage ? Text::tr("Untested")
                                        : Text::tr("%1 %2").arg(QLocale().toString(stage), unitLabel(unit));
}

QString TestPlan::placeText(Place place) const {
    return place == untestedPlace ? Text::tr("Untested piece")
                                  : Text::tr("Specimen %1 at %2").arg(place.piece).arg(stageText(place.stage));
}

std::vector<TestPlan> builtInPlans() {
    using enum StageUnit;
    return {{"ISO 12945-2", Rubs, {125, 500, 1000, 2000, 5000, 7000}, 3, 2, true, true, 140},
            {"ISO 12945-1", Turns, {7200, 10'800, 14'400, 18'000}, 4, 2, true, true, {}},
            {"ISO 12945-3", Minutes, {5, 15, 30}, 3, 2, true, true, {}},
            {"ASTM D3512", Minutes, {5, 15, 30}, 3, 1, false, false, {}},
            {"ASTM D4970", Rubs, {100, 500, 1000}, 4, 1, false, false, {}}};
}

std::vector<int> readStages(const QString& text) {
    // A comma or a point before exactly three digits sets off thousands. "125,500" is caught by the order.
    static const QRegularExpression thousands(R"((?<=\d)[,.'](?=\d{3}(?!\d)))");
    static const QRegularExpression separators(R"([\s,;，、；]+)");
    constexpr int highestStage = 100'000;
    std::vector<int> stages;
    for (const QString& word : QString(text).remove(thousands).split(separators, Qt::SkipEmptyParts)) {
        const int stage = word.toInt();
        if (stage <= (stages.empty() ? 0 : stages.back()) || stage > highestStage) {
            throw Error(Text::tr("“%1” cannot be the next stage. List whole numbers up to %2 in rising order, with a "
                                 "space after each comma.")
                            .arg(word, QLocale().toString(highestStage)));
        }
        stages.push_back(stage);
    }
    if (stages.empty() || stages.size() > TestPlan::mostStages) {
        throw Error(Text::tr("List from 1 to %1 stages.").arg(TestPlan::mostStages));
    }
    return stages;
}

QString stagesText(const std::vector<int>& stages) {
    QStringList words;
    for (const int stage : stages) {
        words << QString::number(stage);
    }
    return words.join(", ");
}

} // namespace pickglass::grades
