#pragma once

#include "app/pages/defects/rolls/roll_sheet.h"
#include "app/workspace/report_subject.h"

namespace pickglass::defects {

/// The sheet must have a grade.
ReportSubject rollReport(Project& project, const RollSheet& sheet);

} // namespace pickglass::defects
