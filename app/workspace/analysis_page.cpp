#include "app/workspace/analysis_page.h"

#include "engine/project/journal.h"

namespace pickglass {

bool AnalysisPage::needsAnalysis(Project& project, const Specimen& specimen) const {
    const Run* run = project.runs().current(specimen.id, key());
    return !run || run->isStaleFor(specimen);
}

void AnalysisPage::adoptRun(Project& project, const Specimen& specimen, const JournalRun& run) const {
    const Run* current = project.runs().current(specimen.id, key());
    if (!current || current->isStaleFor(specimen) || current->options != run.options ||
        current->summary != run.output.summary) {
        project.runs().add(specimen, key(), run.options, run.output);
    }
}

} // namespace pickglass
