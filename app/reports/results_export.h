#pragma once

#include "app/workspace/report_subject.h"

namespace pickglass {

/// Writes a page's results for the whole project, each row with its specimen and sample in front.
void exportResults(Workspace& workspace, const ResultsTable& table, io::CsvDialect dialect, const QString& path);

} // namespace pickglass
