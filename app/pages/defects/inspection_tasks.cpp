#include "app/pages/defects/inspection_tasks.h"

#include "app/workspace/run_chooser.h"
#include "engine/defects/record.h"
#include "engine/jobs/pixel_budget.h"

namespace pickglass::defects {

Task inspectionTask(Workspace& workspace, const Specimen& specimen, const InspectionOptions& options,
                    const QString& undoText) {
    const bool isOnShow = workspace.current() && workspace.current()->id == specimen.id;
    const cv::Mat loaded = isOnShow ? workspace.picture() : cv::Mat();
    return {specimen.name, [=, &workspace, folder = workspace.project().folder()](const Progress& progress) -> Commit {
                const PixelClaim claim(specimen.size().area(), progress);
                const cv::Mat picture = loaded.empty() ? folder.picture(specimen, progress.part(0.1)) : loaded;
                const Inspection inspection = inspect(picture, specimen.region, options, progress.part(0.8));
                return [=, &workspace, output = pack(toRecord(inspection), progress.part(0.1))] {
                    RunStore& runs = workspace.project().runs();
                    const Run* current = runs.current(specimen.id, analysisKey);
                    const std::optional<Run> before = current ? std::optional(*current) : std::nullopt;
                    const Run run = runs.add(specimen, analysisKey, toRecord(options), output);
                    if (!undoText.isEmpty()) {
                        switchRun(workspace, undoText, before, run);
                    }
                    return QString();
                };
            }};
}

} // namespace pickglass::defects
