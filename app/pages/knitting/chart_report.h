#pragma once

#include "app/workspace/analysis_page.h"

/// What the rest of the program is told of stored charts.
namespace pickglass::knitting {

SpecimenStatus chartStatus(Project& project, const Specimen& specimen);
ReportSubject chartReport(Project& project, const SpecimenIds& ids);
ResultsTable chartsTable(Project& project);

} // namespace pickglass::knitting
