#pragma once

#include "app/workspace/report_subject.h"

namespace pickglass::defects {

/// A row for each finding, rejected ones too, and one for each specimen that has none.
ResultsTable defectsTable(Project& project);

} // namespace pickglass::defects
