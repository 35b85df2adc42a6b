#include "engine/grades/results.h"

#include <algorithm>

namespace pickglass::grades {

std::vector<Mark> Results::at(Place place, Attribute attribute) const {
    std::vector<Mark> found;
    std::ranges::copy_if(marks, std::back_inserter(found),
                         [&](const Mark& mark) { return mark.place == place && mark.attribute == attribute; });
    return found;
}

bool Results::isComplete(Place place, Attribute attribute) const {
    return std::ssize(at(place, attribute)) >= plan.observers;
}

int Results::missingCount() const {
    int missing = 0;
    for (const Place place : plan.places()) {
        for (const Attribute attribute : plan.attributes()) {
            missing += std::max(0, plan.observers - static_cast<int>(at(place, attribute).size()));
        }
    }
    return missing;
}

QStringList Results::observers() const {
    QStringList names;
    std::ranges::transform(marks, std::back_inserter(names), &Mark::observer);
    names.removeDuplicates();
    return names;
}

std::optional<double> Results::meanAt(int stage, Attribute attribute) const {

    std::vector<double> byPiece;
    for (int piece = 1; piece <= plan.pieces; ++piece) {
        if (!isComplete({stage, piece}, attribute)) {
            return std::nullopt;
        }
        std::vector<double> ofPiece;
        for (const Mark& mark : at({stage, piece}, attribute)) {

            ofPiece.push_back(mark.grade);
        }
        byPiece.push_back(*mean(ofPiece));
    }
    // Where all have graded every specimen, this is the mean over specimens and then observers. Where they shared the
    // work, it still gives each specimen an equal say.
    return mean(byPiece);
}

Judgement Results::judge(const Requirement& requirement) const {
    using enum Judgement::Outcome;
    if (requirement.stage && !plan.has({*requirement.stage, 1})) {
        return {StageNotInPlan, *requirement.stage};
    }
    Judgement judgement{Pass};
    for (const int stage : requirement.stage ? std::vector{*requirement.stage} : plan.stages) {
        const std::optional<double> score = meanAt(stage, Attribute::Pilling);
        if (!score) {
            return {Incomplete, stage};
        }
        if (rounded(*score) <= judgement.grade) {
            judgement = {rounded(*score) < requirement.lowestGrade ? Fail : Pass, stage, rounded(*score)};
        }
    }
    return judgement;
}

Agreement Results::agreementOf(const QString& one, const QString& other, Attribute attribute) const {
    Agreement agreement;
    for (const Mark& first : marks) {
        if (first.observer != one || first.attribute != attribute || !first.blindGrade) {
            continue;
        }
        for (const Mark& second : at(first.place, attribute)) {
            if (second.observer == other && second.blindGrade) {
                agreement.add(*first.blindGrade, *second.blindGrade);
            }
        }
    }
    return agreement;
}

} // namespace pickglass::grades
