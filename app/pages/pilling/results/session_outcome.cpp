#include "app/pages/pilling/results/session_outcome.h"

#include "app/pages/pilling/suggestions.h"
#include "engine/core/text.h"

namespace pickglass::pilling {
namespace {

QStringList agreementRow(const QString& pair, const grades::Agreement& agreement) {
    const QLocale locale;
    return {pair, locale.toString(agreement.count()), locale.toString(agreement.meanError(), 'f', 2),
            Text::tr("%1 %").arg(qRound(100 * agreement.shareWithinHalf()))};
}

} // namespace

SessionOutcome::SessionOutcome(Project& project, SessionSheet sheet)
    : sheet_(std::move(sheet)), results_(sheet_.visibleResults()) {
    for (const auto& [place, specimen] : sheet_.photographs()) {
        const std::optional<Suggestion> suggestion = currentSuggestion(project, specimen);
        if (suggestion && sheet_.isOpen(place, grades::Attribute::Pilling)) {
            suggestions_[place] = *suggestion;
        }
    }
}

int SessionOutcome::decisiveStage() const {
    const std::optional<grades::Requirement> requirement = sheet_.requirement();
    const int stage = requirement ? results_.judge(*requirement).stage : 0;
    return results_.plan.has({stage, 1}) ? stage : results_.plan.stages.back();
}

report::Banner SessionOutcome::verdict() const {
    using enum grades::Judgement::Outcome;
    const grades::TestPlan& plan = results_.plan;
    const std::optional<grades::Requirement> requirement = sheet_.requirement();
    const grades::Judgement judgement =
        results_.judge(requirement.value_or(grades::Requirement{grades::worst, plan.stages.back()}));
    const QString stage = plan.stageText(judgement.stage);
    if (judgement.outcome == StageNotInPlan) {
        return {Text::tr("No verdict"),
                Text::tr("The buyer's minimum applies at %1, which is no stage of this session.").arg(stage)};
    }
    if (judgement.outcome == Incomplete) {
        return {Text::tr("No verdict yet"), Text::tr("Pilling grades are missing at %1.").arg(stage)};
    }
    const QString grade = grades::text(judgement.grade);
    if (!requirement) {
        return {Text::tr("Pilling grade %1 at %2").arg(grade, stage),
                Text::tr("No buyer's minimum is recorded for the sample, so there is no verdict.")};
    }
    const QString lowest = grades::text(requirement->lowestGrade);
    return {(judgement.outcome == Pass ? Text::tr("Pass: pilling grade %1 at %2")
                                       : Text::tr("Fail: pilling grade %1 at %2"))
                .arg(grade, stage),
            requirement->stage
                ? Text::tr("The buyer's minimum is %1 at %2.").arg(lowest, stage)
                : Text::tr("The buyer's minimum is %1. It names no stage, so the worst stage decides.").arg(lowest),
            judgement.outcome == Pass ? report::Banner::Mood::Good : report::Banner::Mood::Bad};
}

report::Table SessionOutcome::stageTable() const {
    report::Table table{{{Text::tr("Stage")}}, {}};
    for (const grades::Attribute attribute : results_.plan.attributes()) {
        table.columns.push_back({attributeLabel(attribute)});
    }
    for (const int stage : results_.plan.stages) {
        QStringList& row = table.rows.emplace_back(results_.plan.stageText(stage));
        for (const grades::Attribute attribute : results_.plan.attributes()) {
            const std::optional<double> mean = results_.meanAt(stage, attribute);
            row << (mean ? Text::tr("%1 (%2)").arg(grades::text(*mean), QLocale().toString(*mean, 'f', 2)) : "–");
        }
    }
    return table;
}

report::Table SessionOutcome::singleGrades(grades::Attribute attribute) const {
    const QStringList observers = results_.observers();
    report::Table table{{{Text::tr("Stage"), 1.2}, {Text::tr("Specimen")}}, {}};
    for (const QString& observer : observers) {
        table.columns.push_back({observer, 1.4});
    }
    for (const grades::Place place : results_.plan.places()) {
        QStringList& row =
            table.rows.emplace_back(QStringList{results_.plan.stageText(place.stage), QString::number(place.piece)});
        row += QStringList(observers.size(), "–");
        for (const Assessment& given :
             sheet_.isOpen(place, attribute) ? sheet_.standing(place, attribute) : std::vector<Assessment>()) {
            const auto column = std::ranges::find_if(
                observers, [&](const QString& name) { return name.compare(given.observer, Qt::CaseInsensitive) == 0; });
            row[2 + (column - observers.begin())] =
                (given.photograph ? Text::tr("%1 (photograph)") : Text::tr("%1 (cloth)"))
                    .arg(grades::text(given.grade));
        }
    }
    return table;
}

grades::Agreement SessionOutcome::agreementWithMachine(const QString& observer) const {
    grades::Agreement agreement;
    for (const grades::Mark& mark : results_.marks) {
        const auto suggestion = suggestions_.find(mark.place);
        if (mark.observer == observer && mark.attribute == grades::Attribute::Pilling && mark.blindGrade &&
            suggestion != suggestions_.end() && !suggestion->second.wasTrainedOn) {
            agreement.add(*mark.blindGrade, suggestion->second.estimate.score);
        }
    }
    return agreement;
}

report::Table SessionOutcome::agreementTable() const {
    report::Table table{{{Text::tr("Agreement"), 3.4},
                         {Text::tr("Pairs"), 1, true},
                         {Text::tr("Mean gap"), 1.2, true},
                         {Text::tr("Within ½"), 1.2, true}},
                        {}};
    const auto add = [&](const QString& pair, const grades::Agreement& agreement) {
        if (agreement.count() > 0) {
            table.rows.push_back(agreementRow(pair, agreement));
        }
    };
    const QStringList observers = results_.observers();
    for (qsizetype one = 0; one < observers.size(); ++one) {
        for (const QString& other : observers.mid(one + 1)) {
            for (const grades::Attribute attribute : results_.plan.attributes()) {
                add(Text::tr("%1: %2 and %3").arg(attributeLabel(attribute), observers[one], other),
                    results_.agreementOf(observers[one], other, attribute));
            }
        }
    }
    for (const QString& observer : observers) {
        add(Text::tr("%1 and the machine").arg(observer), agreementWithMachine(observer));
    }
    return table;
}

report::Table SessionOutcome::amendments() const {
    report::Table table{{{Text::tr("Grade of"), 3.2},
                         {Text::tr("From"), 1},
                         {Text::tr("To"), 1},
                         {Text::tr("By"), 1.4},
                         {Text::tr("When"), 2},
                         {Text::tr("Why"), 3}},
                        {}};
    for (const Assessment& given : sheet_.assessments()) {
        if (given.amends && sheet_.isOpen(given, given.attribute)) {
            table.rows.push_back(
                {Text::tr("%1, %2").arg(results_.plan.placeText(given), attributeLabel(given.attribute)),
                 grades::text(*given.amends), grades::text(given.grade), given.observer,
                 given.time.toLocalTime().toString("yyyy-MM-dd HH:mm"), given.reason});
        }
    }
    return table;
}

GradePlot::Content SessionOutcome::plot() const {
    const grades::TestPlan& plan = results_.plan;
    GradePlot::Content content{.unit = unitLabel(plan.unit)};
    for (const int stage : plan.stages) {
        content.stages << QLocale().toString(stage);
    }
    for (const grades::Attribute attribute : plan.attributes()) {
        Curve& curve = content.curves.emplace_back(Curve{attributeLabel(attribute)});
        for (int index = 0; index < std::ssize(plan.stages); ++index) {
            if (const std::optional<double> mean = results_.meanAt(plan.stages[index], attribute)) {
                curve.points << QPointF(index, grades::rounded(*mean));
            }
        }
    }
    if (const std::optional<grades::Requirement> requirement = sheet_.requirement()) {
        content.limit = requirement->lowestGrade;
    }
    return content;
}

} // namespace pickglass::pilling
