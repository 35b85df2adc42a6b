#include "app/reports/results_export.h"

#include "engine/core/text.h"
#include "engine/jobs/main_thread.h"

namespace pickglass {
namespace {

io::CsvRow withOrigin(const Specimen& specimen, const Sample& sample, const io::CsvRow& own) {
    io::CsvRow row{
        specimen.name, sample.name,   sample.customer, sample.order,
        sample.lot,    sample.colour, sample.received, specimen.isSynthetic ? Text::tr("yes") : Text::tr("no")};
    row.insert(row.end(), own.begin(), own.end());
    return row;
}

std::vector<io::CsvRow> rowsFor(Project& project, const ResultsTable& table, const SpecimenIds& ids) {
    std::vector<io::CsvRow> rows;
    for (const Id<Specimen> id : ids) {
        const Specimen& specimen = project.specimens()[id];
        for (const io::CsvRow& own : table.rowsOf(specimen)) {
            rows.push_back(withOrigin(specimen, project.sampleOf(specimen).value_or(Sample()), own));
        }
    }
    return rows;
}

} // namespace

void exportResults(Workspace& workspace, const ResultsTable& table, io::CsvDialect dialect, const QString& path) {
    constexpr size_t specimensAtOnce = 50;
    Project& project = workspace.project();
    std::vector<SpecimenIds> batches;
    for (const Specimen& specimen : project.specimens().all()) {
        (batches.empty() || batches.back().size() == specimensAtOnce ? batches.emplace_back() : batches.back())
            .push_back(specimen.id);
    }
    const QStringList headings =
        QStringList{Text::tr("Specimen"), Text::tr("Sample"), Text::tr("Customer"), Text::tr("Order"),
                    Text::tr("Lot"),      Text::tr("Colour"), Text::tr("Received"), Text::tr("Synthetic")} +
        table.headings;
    workspace.writeFile(Text::tr("Exporting the results"), path, [=, &project](const Progress& progress) {
        std::vector<io::CsvRow> rows{io::CsvRow(headings.begin(), headings.end())};
        for (const SpecimenIds& ids : batches) {
            std::ranges::move(onMainThread(progress, [&project, table, ids] { return rowsFor(project, table, ids); }),
                              std::back_inserter(rows));
            progress.advance(1.0 / std::ssize(batches));
        }
        for (const auto& [sample, own] : table.rowsWithoutPhotograph) {
            rows.push_back(withOrigin({}, sample, own));
        }
        return io::encodeCsv(rows, dialect);
    });
}

} // namespace pickglass
