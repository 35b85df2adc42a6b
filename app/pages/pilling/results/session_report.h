#pragma once

#include "app/workspace/report_subject.h"
#include "engine/project/session_sheet.h"

namespace pickglass::pilling {

ReportSubject sessionReport(Project& project, const SessionSheet& sheet);

} // namespace pickglass::pilling
