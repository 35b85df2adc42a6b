#pragma once

#include "app/workspace/report_subject.h"

namespace pickglass::pilling {

/// A row for each grade that stands, and one for a measured photograph that has none. Hidden opinions are left out.
ResultsTable pillingTable(Project& project);

} // namespace pickglass::pilling
