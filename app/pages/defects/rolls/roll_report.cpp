#include "app/pages/defects/rolls/roll_report.h"

#include "app/pages/defects/rolls/roll_map.h"
#include "app/pages/defects/specimen_report.h"
#include "engine/core/text.h"

namespace pickglass::defects {
namespace {

report::Facts gradingFacts(const RollSheet& sheet) {
    const bool isMetric = sheet.survey.rules.units == rolls::Units::Metric;
    QString holes =
        isMetric ? Text::tr("2 points up to 25 mm, and 4 above") : Text::tr("2 points up to 1 inch, and 4 above");
    if (sheet.roll.holeRule == rolls::HoleRule::AlwaysFour) {
        holes = Text::tr("Always 4 points");
    }
    return {
        {{Text::tr("Grading"),
          isMetric
              ? Text::tr("Four-point system: 1 point up to 75 mm, 2 to 150 mm, 3 to 230 mm, 4 above; at most 4 in a "
                         "running metre")
              : Text::tr(
                    "Four-point system: 1 point up to 3 inches, 2 to 6, 3 to 9, 4 above; at most 4 in a running yard")},
         {Text::tr("Running flaws"), isMetric ? Text::tr("Each metre of the flaw, from its start, scores by itself")
                                              : Text::tr("Each yard of the flaw, from its start, scores by itself")},
         {Text::tr("Holes"), holes},
         {Text::tr("Photographs"), sheet.roll.frames.empty() ? Text::tr("None")
                                                             : Text::tr("%n frame(s), overlapping by %L1 mm", nullptr,
                                                                        static_cast<int>(sheet.roll.frames.size()))
                                                                   .arg(sheet.roll.overlapMm)},
         {Text::tr("By eye"), sheet.roll.isInspectedByEye ? Text::tr("The cloth outside the frames") : QString()}}};
}

report::Blocks gradeBlocks(const RollSheet& sheet) {
    using enum report::Banner::Mood;
    const auto mood = sheet.tone() == Tone::Good ? Good : sheet.tone() == Tone::Bad ? Bad : Neutral;
    report::Blocks blocks{
        report::Heading{Text::tr("Result")}, report::Banner{sheet.verdict(), sheet.verdictDetail(), mood},
        report::Drawing{
            150, [sheet](QPainter& painter, const QRectF& area) { paintRollMap(painter, area, sheet, Qt::black); }},
        report::Paragraph{
            Text::tr("The roll from above, not to scale across. Yellow stretches were not inspected. A hollow mark's "
                     "place across the "
                     "roll was not logged. The row of points shows what counts, after the limit of four."),
            true}};
    if (!sheet.grade->flaws.empty()) {
        report::Table table{{}, sheet.flawRows()};
        constexpr std::array shares{0.6, 1.7, 1.8, 1.3, 0.9, 2.0, 1.9};
        for (const QString& heading : RollSheet::flawHeadings()) {
            table.columns.push_back({heading, shares.at(table.columns.size()), table.columns.size() < 5});
        }
        table.rows.push_back(
            {{}, {}, {}, {}, QString::number(sheet.grade->points.total), Text::tr("Counted, after the limit of four")});
        blocks.emplace_back(table);
    }
    report::Table gaps{
        {{Text::tr("Frame"), 0.8, true}, {Text::tr("Name"), 3}, {Text::tr("At, m"), 1.7, true}, {Text::tr("State"), 4}},
        {}};
    for (int index = 0; index < std::ssize(sheet.survey.frames); ++index) {
        if (const rolls::Span place = sheet.grade->frames[index];
            sheet.survey.frames[index].inspected != rolls::Inspected::Confirmed) {
            gaps.rows.push_back({QString::number(index + 1), sheet.frameNames[index],
                                 Text::tr("%1 to %2").arg(metresText(place.from), metresText(place.to)),
                                 sheet.frameStates[index]});
        }
    }
    if (!gaps.rows.empty()) {
        blocks.insert(blocks.end(), {report::Heading{Text::tr("Frames without a confirmed result"), true}, gaps});
    }
    return blocks;
}

} // namespace

ReportSubject rollReport(Project& project, const RollSheet& sheet) {
    std::vector<SpecimenResult> results;
    std::vector<std::pair<QString, SpecimenResult>> flawed;
    SpecimenIds specimens;
    QStringList obstacles;
    for (int index = 0; index < std::ssize(sheet.roll.frames); ++index) {
        const rolls::Frame& frame = sheet.survey.frames[index];
        if (frame.inspected != rolls::Inspected::No) {
            specimens.push_back(*sheet.roll.frames[index].specimen);
            obstacles
                << results.emplace_back(SpecimenResult::of(project, project.specimens()[specimens.back()])).obstacle();
        }
        if (!frame.flaws.empty()) {
            flawed.emplace_back(Text::tr("Frame %1, from %2 m: %3")
                                    .arg(QString::number(index + 1), metresText(sheet.grade->frames[index].from),
                                         sheet.frameNames[index]),
                                results.back());
        }
    }
    ReportSubject subject = subjectAbout(project, Text::tr("Roll Inspection Report"), specimens, sheet.roll.sample);
    subject.item = sheet.roll.name;
    subject.obstacles = obstacles;
    subject.obstacles.removeAll(QString());
    subject.facts.entries.emplace_back(Text::tr("Roll"), Text::tr("%1: %2 m long, %3 mm usable width")
                                                             .arg(sheet.roll.name, metresText(sheet.survey.length),
                                                                  QLocale().toString(sheet.roll.usableWidthMm)));
    subject.results = [sheet, results, flawed, folder = project.folder()](const Progress& progress) {
        report::Blocks blocks{report::Heading{Text::tr("Method")}, gradingFacts(sheet), methodFacts(results)};
        std::ranges::move(gradeBlocks(sheet), std::back_inserter(blocks));
        if (!flawed.empty()) {
            blocks.emplace_back(report::Heading{Text::tr("Frames with defects, each with its own numbers")});
        }
        report::appendSections(blocks, static_cast<int>(flawed.size()), progress, [&](int index) {
            return specimenSection(folder, flawed[index].second, flawed[index].first, progress.part(0));
        });
        return blocks;
    };
    return subject;
}

} // namespace pickglass::defects
