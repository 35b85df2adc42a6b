#include "app/pages/pilling/results/pilling_table.h"

#include "app/pages/pilling/suggestions.h"
#include "engine/core/text.h"
#include "engine/project/session_sheet.h"

namespace pickglass::pilling {
namespace {

constexpr int gradeColumns = 13;
constexpr int machineColumns = 9;

std::vector<io::CsvRow> gradeRows(const SessionSheet& sheet, grades::Place place) {
    const GradingSession& session = sheet.session();
    std::vector<io::CsvRow> rows;
    for (const grades::Attribute attribute : session.attributes()) {
        for (const Assessment& given :
             sheet.isOpen(place, attribute) ? sheet.standing(place, attribute) : std::vector<Assessment>()) {
            rows.push_back({session.name, session.method, io::whole(place.stage), unitLabel(session.unit),
                            io::whole(place.piece), attributeLabel(attribute), given.observer,
                            io::Decimal{given.grade, 1}, given.photograph ? Text::tr("Photograph") : Text::tr("Cloth"),
                            given.isBlind ? Text::tr("yes") : Text::tr("no"), given.time,
                            given.amends ? std::optional(io::Decimal{*given.amends, 1}) : std::nullopt, given.reason});
        }
    }
    return rows;
}

std::optional<io::CsvRow> machineCells(Project& project, const Specimen& specimen) {
    const std::optional<Suggestion> suggestion = currentSuggestion(project, specimen);
    if (!suggestion || !isRevealed(project, specimen.id)) {
        return std::nullopt;
    }
    const PillField field = correctedField(project, specimen).value();
    return io::CsvRow{io::Decimal{grades::rounded(suggestion->estimate.score), 1},
                      io::Decimal{suggestion->estimate.uncertainty(), 2},
                      graderTitle(suggestion->grader),
                      describeAll(suggestion->estimate.doubts).join(' '),
                      io::whole(field.pills.size()),
                      io::Decimal{field.perSquareCm(), 3},
                      io::Decimal{100 * field.coveredShare(), 2},
                      io::Decimal{field.medianDiameterMm(), 2},
                      io::Decimal{100 * field.meanContrast(), 1}};
}

std::vector<io::CsvRow> rowsOfPhotograph(Project& project, const Specimen& specimen) {
    const std::optional<Placement> placement = placementOf(project, specimen.id);
    std::vector<io::CsvRow> rows =
        placement ? gradeRows(SessionSheet(project, placement->session), *placement) : std::vector<io::CsvRow>();
    const std::optional<io::CsvRow> machine = machineCells(project, specimen);
    if (machine && rows.empty()) {
        rows.emplace_back(gradeColumns);
    }
    for (io::CsvRow& row : rows) {
        std::ranges::copy(machine.value_or(io::CsvRow(machineColumns)), std::back_inserter(row));
    }
    return rows;
}

} // namespace

ResultsTable pillingTable(Project& project) {
    ResultsTable table{{Text::tr("Session"),
                        Text::tr("Method"),
                        Text::tr("Stage"),
                        Text::tr("Unit"),
                        Text::tr("Specimen number"),
                        Text::tr("Attribute"),
                        Text::tr("Observer"),
                        Text::tr("Grade"),
                        Text::tr("Judged on"),
                        Text::tr("Blind"),
                        Text::tr("Graded"),
                        Text::tr("Amended from"),
                        Text::tr("Reason"),
                        Text::tr("Suggested pilling grade"),
                        Text::tr("Uncertainty"),
                        Text::tr("Grader"),
                        Text::tr("Doubts"),
                        Text::tr("Pills"),
                        Text::tr("Pills per cm²"),
                        Text::tr("Covered (%)"),
                        Text::tr("Median diameter (mm)"),
                        Text::tr("Contrast (%)")},
                       [&project](const Specimen& specimen) { return rowsOfPhotograph(project, specimen); }};
    for (const GradingSession& session : project.sessions().all()) {
        const SessionSheet sheet(project, session.id);
        for (const grades::Place place : session.places()) {
            for (io::CsvRow& row : sheet.photographAt(place) ? std::vector<io::CsvRow>() : gradeRows(sheet, place)) {
                row.resize(gradeColumns + machineColumns);
                table.rowsWithoutPhotograph.emplace_back(sheet.sample().value_or(Sample()), row);
            }
        }
    }
    return table;
}

} // namespace pickglass::pilling
