#pragma once

#include "app/workspace/workspace.h"
#include "engine/io/csv_writer.h"
#include "engine/report/report.h"

namespace pickglass {

/// What a page has to report, as it stands at one moment.
struct ReportSubject {
    QString title;
    QString item; ///< In a few words, for the list of issued reports.
    QString customer;
    report::Facts facts;
    SpecimenIds specimens;
    QStringList obstacles;                                  ///< Why it can only be a draft so far.
    std::function<report::Blocks(const Progress&)> results; ///< Runs on another thread.
};

/// Fills in the customer and the item from the specimens' samples, and from `sample` if there is one.
/// Throws an Error if they are of several customers, who must never see one another's results.
ReportSubject subjectAbout(Project& project, const QString& title, const SpecimenIds& specimens,
                           std::optional<Id<Sample>> sample = {});

/// A page's results for a spreadsheet.
struct ResultsTable {
    QStringList headings;
    /// None for a specimen that the page has nothing to do with. Each must be quick.
    std::function<std::vector<io::CsvRow>(const Specimen&)> rowsOf;
    /// Results that were judged on the cloth itself.
    std::vector<std::pair<Sample, io::CsvRow>> rowsWithoutPhotograph;
};

} // namespace pickglass
