#include "app/pages/defects/inspection_tasks.h"

#include "app/workspace/run_chooser.h"
#include "engine/core/pixel_budget.h"
#include "engine/defects/record.h"

namespace pickglass::defects {

Task inspectionTask(Workspace& workspace, const Specimen& specimen, const InspectionOptions& options,
                    const QString& undoText) {
    return {specimen.name, [=, &workspace, load = workspace.loaderOf(specimen)](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.size().area(), progress);
                const Inspection inspection =
                    inspect(load(progress.part(0.1)), specimen.region, options, progress.part(0.8));
                return [=, &workspace, output = pack(toRecord(inspection), progress.part(0.1))] {
                    addRun(workspace, specimen, analysisKey, toRecord(options), output, undoText);
                    return QString();
                };
            }};
}

} // namespace pickglass::defects
