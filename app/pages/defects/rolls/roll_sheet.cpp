#include "app/pages/defects/rolls/roll_sheet.h"

#include "engine/core/text.h"
#include "engine/defects/record.h"
#include "engine/project/review.h"

#include <span>

namespace pickglass::defects {
namespace {

constexpr double mmPerMetre = 1000;

/// And its state in words.
std::pair<rolls::Frame, QString> frameOf(Project& project, const RollFrame& place) {
    if (!place.specimen) {
        return {{}, Text::tr("Not inspected: no readable photograph")};
    }
    const Specimen& specimen = project.specimens()[*place.specimen];
    rolls::Frame frame{specimen.size(), specimen.scale, specimen.region};
    const Review review = reviewOf(project, specimen, analysisKey);
    if (specimen.removed) {
        return {frame, Text::tr("Not inspected: removed from the project")};
    }
    if (!specimen.scale) {
        return {frame, Text::tr("Not inspected: it has no scale")};
    }
    if (!review.hasCurrentRun) {
        return {frame, Text::tr("Not inspected: no up-to-date result")};
    }
    if (!review.confirmation && isDoubtful(project.runs().current(specimen.id, analysisKey)->summary)) {
        return {frame, Text::tr("Not inspected: check the photograph")};
    }
    for (const ReviewItem& item : review.items) {
        if (item.stands()) {
            const Defect defect = defectFromJson(item.verdict->finding);
            const MaskClass kind = item.verdict->kind ? project.classes()[*item.verdict->kind]
                                                      : MaskClass{.name = shapeLabel(defect.shape)};
            frame.flaws.push_back({defect.bounds, defect.length, kind.isHole, kind.name});
        }
    }
    frame.inspected = review.confirmation ? rolls::Inspected::Confirmed : rolls::Inspected::InReview;
    if (review.confirmation) {
        return {frame, frame.flaws.empty() ? Text::tr("Confirmed clean")
                                           : Text::tr("Confirmed with %n defect(s)", nullptr, review.standingCount())};
    }
    return {frame, review.openCount() > 0 ? Text::tr("%n finding(s) to review", nullptr, review.openCount())
                                          : Text::tr("To be confirmed")};
}

rolls::RollFlaw flawOf(Project& project, const LoggedFault& fault) {
    const MaskClass kind = fault.kind ? project.classes()[*fault.kind] : MaskClass();
    const rolls::Span along{fault.metre * mmPerMetre, fault.runsToMetre.value_or(fault.metre) * mmPerMetre};
    return {{along, std::max(fault.sizeMm, along.length()), kind.isHole},
            fault.acrossMm ? std::optional(rolls::Span{*fault.acrossMm, *fault.acrossMm}) : std::nullopt,
            kind.name,
            {}};
}

} // namespace

QString metresText(double mm) {
    return QLocale().toString(mm / mmPerMetre, 'f', 2);
}

RollSheet::RollSheet(Project& project, Roll sheet) : roll(std::move(sheet)) {
    const Sample sample =
        roll.sample && !project.samples()[*roll.sample].removed ? project.samples()[*roll.sample] : Sample();
    survey = {
        roll.metres * mmPerMetre,
        roll.usableWidthMm,
        roll.firstFrameMetre * mmPerMetre,
        roll.overlapMm,
        roll.direction,
        roll.isInspectedByEye,
        {sample.pointsArea == PointsArea::SquareYards ? rolls::Units::Imperial : rolls::Units::Metric, roll.holeRule},
        sample.mostPoints};
    for (const RollFrame& place : roll.frames) {
        const auto [frame, state] = frameOf(project, place);
        survey.frames.push_back(frame);
        frameStates << state;
        frameNames << (place.specimen ? project.specimens()[*place.specimen].name : place.name);
    }
    faults = project.loggedFaults().where([&](const LoggedFault& fault) { return fault.roll == roll.id; });
    std::ranges::stable_sort(faults, {}, &LoggedFault::metre);
    for (const LoggedFault& fault : faults) {
        survey.logged.push_back(flawOf(project, fault));
    }
    try {
        grade = gradeRoll(survey);
    } catch (const Error& error) {
        problem = error.message();
    }
}

QString RollSheet::verdict() const {
    if (!grade) {
        return Text::tr("Not graded");
    }
    const QString word =
        QStringList{Text::tr("Pass"), Text::tr("Fail"), Text::tr("Incomplete"), Text::tr("No limit agreed")}.at(
            static_cast<int>(grade->outcome));
    const QString unit = pointsAreaLabel(survey.rules.units == rolls::Units::Metric ? PointsArea::SquareMetres
                                                                                    : PointsArea::SquareYards);
    return grade->pointsPerHundred
               ? Text::tr("%1: %2 points %3").arg(word, QLocale().toString(*grade->pointsPerHundred, 'f', 1), unit)
               : word;
}

QString RollSheet::verdictDetail() const {
    if (!grade) {
        return problem;
    }
    QStringList sentences{Text::tr("%n point(s) on %1 of %2 m inspected.", nullptr, grade->points.total)
                              .arg(metresText(grade->inspectedLength), metresText(survey.length))};
    if (survey.mostPoints) {
        sentences << Text::tr("The buyer's limit is %L1.").arg(*survey.mostPoints);
    }
    if (!grade->notInspected.empty()) {
        sentences << Text::tr("Not inspected: %1.").arg(stretchesNotInspected());
    }
    if (grade->narrowestView) {
        sentences << Text::tr("The frames span only %L1 of the %L2 mm usable width.")
                         .arg(qRound(*grade->narrowestView))
                         .arg(qRound(survey.usableWidth));
    }
    if (grade->framesInReview > 0) {
        sentences << Text::tr("%n frame(s) not yet confirmed; only reviewed defects score.", nullptr,
                              grade->framesInReview);
    }
    return sentences.join(' ');
}

Tone RollSheet::tone() const {
    return grade ? std::array{Tone::Good, Tone::Bad, Tone::Doubtful, Tone::Neutral}.at(
                       static_cast<size_t>(grade->outcome))
                 : Tone::Neutral;
}

QString RollSheet::stretchesNotInspected() const {
    constexpr size_t mostNamed = 6;
    QStringList stretches;
    for (const rolls::Span gap :
         std::span(grade->notInspected).first(std::min(mostNamed, grade->notInspected.size()))) {
        stretches << (gap.length() < 10 ? Text::tr("%1 mm at %2 m").arg(qRound(gap.length())).arg(metresText(gap.from))
                                        : Text::tr("%1 to %2 m").arg(metresText(gap.from), metresText(gap.to)));
    }
    if (grade->notInspected.size() > mostNamed) {
        stretches << Text::tr("and %1 more").arg(grade->notInspected.size() - mostNamed);
    }
    return stretches.join(Text::tr("; "));
}

QStringList RollSheet::flawHeadings() {
    return {Text::tr("No."),    Text::tr("At, m"), Text::tr("From edge, mm"), Text::tr("Size, mm"),
            Text::tr("Points"), Text::tr("Kind"),  Text::tr("Seen in")};
}

std::vector<QStringList> RollSheet::flawRows() const {
    std::vector<QStringList> rows;
    for (size_t index = 0; grade && index < grade->flaws.size(); ++index) {
        const rolls::RollFlaw& flaw = grade->flaws[index];
        QString source = Text::tr("Log");
        if (!flaw.frames.empty()) {
            source = flaw.frames.size() == 1
                         ? Text::tr("Frame %1").arg(flaw.frames.front() + 1)
                         : Text::tr("Frames %1 to %2").arg(flaw.frames.front() + 1).arg(flaw.frames.back() + 1);
        }
        rows.push_back({QString::number(index + 1),
                        flaw.along.length() > 230
                            ? Text::tr("%1 to %2").arg(metresText(flaw.along.from), metresText(flaw.along.to))
                            : metresText(flaw.along.middle()),
                        flaw.across ? QString::number(qRound(flaw.across->middle())) : QString(),
                        QLocale().toString(flaw.size, 'f', 1), QString::number(grade->points.ofFlaws[index]), flaw.kind,
                        source});
    }
    return rows;
}

std::vector<RollFrame> withSpecimens(Project& project, std::vector<RollFrame> frames, const SpecimenIds& specimens) {
    for (const Id<Specimen> id : specimens) {
        if (std::ranges::count(frames, id, &RollFrame::specimen) > 0) {
            continue;
        }
        if (const auto kept = std::ranges::find(frames, project.specimens()[id].source, &RollFrame::name);
            kept != frames.end()) {
            *kept = {id, {}};
            continue;
        }
        const auto keepPlaces = [&](bool before) {
            for (const Id<UnreadFile> unread : project.unreadFiles().everOf(id)) {
                if (const UnreadFile& file = project.unreadFiles()[unread];
                    file.comesBefore == before && std::ranges::count(frames, file.name, &RollFrame::name) == 0) {
                    frames.push_back({{}, file.name});
                }
            }
        };
        keepPlaces(true);
        frames.push_back({id, {}});
        keepPlaces(false);
    }
    return frames;
}

} // namespace pickglass::defects
