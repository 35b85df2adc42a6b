#pragma once

#include "app/workspace/analysis_page.h"

namespace pickglass {

/// Imports each entry's input, unless the project has it, and gives its run to the page that it belongs to.
void importJournal(Workspace& workspace, const QStringList& entries, const std::vector<AnalysisPage*>& pages);

} // namespace pickglass
