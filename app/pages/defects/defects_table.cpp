#include "app/pages/defects/defects_table.h"

#include "app/pages/defects/specimen_report.h"
#include "engine/core/text.h"
#include "engine/defects/record.h"

namespace pickglass::defects {
namespace {

constexpr int findingColumns = 14;

std::optional<io::Decimal> decimalIf(bool isKnown, double value, int decimals) {
    return isKnown ? std::optional(io::Decimal{value, decimals}) : std::nullopt;
}

io::CsvRow specimenCells(const SpecimenResult& result) {
    const Review& review = result.review;
    QString state = review.confirmation ? Text::tr("Confirmed") : Text::tr("Not confirmed");
    if (!review.hasCurrentRun) {
        state = result.run ? Text::tr("Out of date") : Text::tr("Not inspected");
    }
    InspectionOptions options = optionsFromRecord(result.run.value_or(Run()).options);
    return {state, review.confirmation.value_or(Confirmation()).reviewer,
            result.run ? describeValues(parametersOf(options)).join(Text::tr("; ")) : QString(),
            result.run.value_or(Run()).time, decimalIf(review.hasCurrentRun, result.defectCount(), 0)};
}

io::CsvRow findingCells(int number, const ReviewedDefect& reviewed, const std::optional<Scale>& scale) {
    const Defect& defect = reviewed.defect;
    io::CsvRow row{io::whole(number), reviewed.verdictText(), reviewed.verdict.value_or(Verdict()).reviewer,
                   reviewed.kindText(), decimalIf(defect.strength > 0, defect.strength, 2)};
    const std::array lengths{defect.length, defect.width, defect.centre.x, defect.centre.y};
    for (const double pixels : lengths) {
        row.emplace_back(decimalIf(scale.has_value(), scale.value_or(Scale()).mm(pixels), 2));
    }
    row.emplace_back(decimalIf(scale.has_value(), scale.value_or(Scale()).squareMm(defect.area), 2));
    for (const double pixels : lengths) {
        row.emplace_back(io::Decimal{pixels, 1});
    }
    return row;
}

} // namespace

ResultsTable defectsTable(Project& project) {
    return {{Text::tr("State"), Text::tr("Confirmed by"), Text::tr("Settings"), Text::tr("Inspected"),
             Text::tr("Defects in the specimen"), Text::tr("Finding"), Text::tr("Verdict"), Text::tr("Reviewed by"),
             Text::tr("Kind"), Text::tr("Strength"), Text::tr("Length (mm)"), Text::tr("Width (mm)"),
             Text::tr("From left (mm)"), Text::tr("From top (mm)"), Text::tr("Area (mm²)"), Text::tr("Length (px)"),
             Text::tr("Width (px)"), Text::tr("From left (px)"), Text::tr("From top (px)")},
            [&project](const Specimen& specimen) {
                const SpecimenResult result = SpecimenResult::of(project, specimen);
                std::vector<io::CsvRow> rows(std::max<size_t>(1, result.defects.size()), specimenCells(result));
                for (int index = 0; io::CsvRow & row : rows) {
                    const io::CsvRow own = result.defects.empty()
                                               ? io::CsvRow(findingColumns)
                                               : findingCells(index + 1, result.defects[index], specimen.scale);
                    row.insert(row.end(), own.begin(), own.end());
                    ++index;
                }
                return rows;
            }};
}

} // namespace pickglass::defects
