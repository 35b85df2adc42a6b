#include "app/pages/pilling/results/session_report.h"

#include "app/pages/pilling/results/session_outcome.h"
#include "app/pages/pilling/suggestions.h"
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/jobs/main_thread.h"
#include "engine/report/photograph.h"

#include <QPainter>

namespace pickglass::pilling {
namespace {

report::Facts sessionFacts(const SessionSheet& sheet) {
    const GradingSession& session = sheet.session();
    QStringList stages;
    for (const int stage : session.stages) {
        stages << QLocale().toString(stage);
    }
    QString dates;
    if (!sheet.assessments().empty()) {
        const QString first = sheet.assessments().front().time.toLocalTime().date().toString(Qt::ISODate);
        const QString last = sheet.assessments().back().time.toLocalTime().date().toString(Qt::ISODate);
        dates = first == last ? first : Text::tr("%1 to %2").arg(first, last);
    }
    return {{{Text::tr("Method"), Text::tr("%1, assessed visually").arg(session.method)},
             {Text::tr("Specimens"), QString::number(session.pieces)},
             {Text::tr("Stages"), Text::tr("%1 %2").arg(stages.join(Text::tr("; ")), unitLabel(session.unit))},
             {Text::tr("Observers"), sheet.results().observers().join(Text::tr(", "))},
             {Text::tr("Graded on"), dates},
             {Text::tr("Scale of grades"), Text::tr("5 is no change and 1 is severe. 3-4 lies between 3 and 4.")},
             {Text::tr("Averaging"), Text::tr("Over specimens and observers, then to the nearest half grade; a tie "
                                              "goes to the worse. The mean is in brackets.")}}};
}

report::Blocks measureBlocks(Project& project, const SessionOutcome& outcome, const Progress& progress) {
    report::Table table{{{Text::tr("Photograph"), 2.8},
                         {Text::tr("Grader"), 2.2},
                         {Text::tr("Suggestion"), 1.8},
                         {Text::tr("Pills per cm²"), 1.4, true},
                         {Text::tr("Covered, %"), 1.3, true}},
                        {}};
    QStringList notes{
        Text::tr("The result above is the observers' alone. These measures include any corrections that a person made "
                 "to the pills. The suggestion is the machine's, with the range in which a person's grade should lie "
                 "four times in five.")};
    for (const auto& [place, suggestion] : outcome.suggestions()) {
        const PillField field = onMainThread(progress, [&project, specimen = *outcome.sheet().photographAt(place)] {
            return correctedField(project, specimen).value();
        });
        const QString name = outcome.sheet().session().placeText(place);
        table.rows.push_back({name, graderTitle(suggestion.grader), suggestionText(suggestion.estimate),
                              QLocale().toString(field.perSquareCm(), 'f', 2),
                              QLocale().toString(100 * field.coveredShare(), 'f', 1)});
        if (!suggestion.estimate.doubts.empty()) {
            notes << Text::tr("%1: %2").arg(name, describeAll(suggestion.estimate.doubts).join(' '));
        }
    }
    if (table.rows.empty()) {
        return {};
    }
    return {report::Heading{Text::tr("Measured on the photographs, for information")}, table,
            report::Paragraph{notes.join('\n'), true}};
}

/// A widget belongs to the main thread, so the report gets its picture.
report::Drawing printedPlot(const GradePlot::Content& content) {
    constexpr QSize size(666, 200);
    GradePlot plot;
    plot.setContent(content);
    return {size.height(), [picture = plot.printed(size)](QPainter& painter, const QRectF& area) {
                painter.drawImage(area, picture);
            }};
}

report::Blocks gradeBlocks(const SessionOutcome& outcome) {
    report::Blocks blocks{report::Heading{Text::tr("Method")}, sessionFacts(outcome.sheet()),
                          report::Heading{Text::tr("Result")}, outcome.verdict(), outcome.stageTable()};
    if (outcome.sheet().session().stages.size() > 1) {
        blocks.emplace_back(printedPlot(outcome.plot()));
    }
    blocks.emplace_back(report::Heading{Text::tr("Single grades, and what was judged")});
    for (const grades::Attribute attribute : outcome.sheet().session().attributes()) {
        blocks.insert(blocks.end(),
                      {report::Heading{attributeLabel(attribute), true}, outcome.singleGrades(attribute)});
    }
    if (const report::Table amendments = outcome.amendments(); !amendments.rows.empty()) {
        blocks.insert(blocks.end(), {report::Heading{Text::tr("Amendments")}, amendments});
    }
    if (const report::Table agreement = outcome.agreementTable(); !agreement.rows.empty()) {
        blocks.insert(
            blocks.end(),
            {report::Heading{Text::tr("Agreement")}, agreement,
             report::Paragraph{
                 Text::tr("Of the grades that were given without sight of any other opinion, before any amendment."),
                 true}});
    }
    return blocks;
}

} // namespace

ReportSubject sessionReport(Project& project, const SessionSheet& sheet) {
    const SessionOutcome outcome(project, sheet);
    SpecimenIds specimens;
    std::vector<std::pair<QString, Specimen>> pictured;
    for (const auto& [place, specimen] : sheet.photographs()) {
        specimens.push_back(specimen.id);
        if (place == grades::untestedPlace || place.stage == outcome.decisiveStage()) {
            pictured.emplace_back(sheet.session().placeText(place), specimen);
        }
    }
    ReportSubject subject = subjectAbout(project, Text::tr("Pilling Test Report"), specimens, sheet.session().sample);
    subject.item = sheet.session().name;
    subject.facts.entries.insert(subject.facts.entries.end(), {{Text::tr("Test"), sheet.session().name},
                                                               {Text::tr("Fabric"), sheet.session().fabric}});
    if (const int missing = sheet.results().missingCount(); missing > 0) {
        subject.obstacles << Text::tr("The session lacks %n grade(s).", nullptr, missing);
    }
    subject.results = [outcome, tables = gradeBlocks(outcome), pictured, &project,
                       folder = project.folder()](const Progress& progress) {
        report::Blocks blocks = tables;
        std::ranges::move(measureBlocks(project, outcome, progress), std::back_inserter(blocks));
        std::vector<report::Drawing> pictures(pictured.size());
        parallelFor(static_cast<int>(pictured.size()), progress, [&](int index) {
            const auto& [caption, specimen] = pictured[index];
            pictures[index] =
                report::halfWidePhotograph(folder.picture(specimen, progress.part(0)), specimen.scale, caption);
        });
        if (!pictures.empty()) {
            blocks.emplace_back(report::Heading{Text::tr("Photographs")});
        }
        for (size_t first = 0; first < pictures.size(); first += 2) {
            blocks.emplace_back(report::sideBySide(pictures[first], first + 1 < pictures.size() ? pictures[first + 1]
                                                                                                : report::Drawing()));
        }
        return blocks;
    };
    return subject;
}

} // namespace pickglass::pilling
