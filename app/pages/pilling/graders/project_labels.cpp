#include "app/pages/pilling/graders/project_labels.h"

#include "app/pages/pilling/suggestions.h"
#include "engine/core/pixel_budget.h"
#include "engine/io/files.h"
#include "engine/project/session_sheet.h"

namespace pickglass::pilling {

ProjectLabels::ProjectLabels(Project& project, const GradingOptions& options) {
    for (const GradingSession& session : project.sessions().all()) {
        const SessionSheet sheet(project, session.id);
        const QString cloth = session.sample ? project.samples()[*session.sample].name : session.name;
        for (const auto& [place, specimen] : sheet.photographs()) {
            const std::vector<Assessment> given = sheet.standing(place, grades::Attribute::Pilling);
            std::vector<double> blind;
            for (const Assessment& assessment : given) {
                if (assessment.isBlind) {
                    blind.push_back(assessment.grade);
                }
            }
            if (std::ssize(given) < session.observers || blind.empty() || !specimen.scale) {
                leftOut += given.empty() ? 0 : 1;
                continue;
            }
            // One specimen is photographed at every stage, and must not be on both sides of a split.
            labels.push_back(
                {specimen.name, grades::rounded(*grades::mean(blind)),
                 QString("%1, test %2, specimen %3").arg(session.name).arg(session.id.value).arg(place.piece),
                 session.fabric.isEmpty() ? cloth : session.fabric});
            photographs.emplace_back(specimen, settingOf(project, specimen, options));
        }
    }
}

Grader ProjectLabels::train(const ProjectFolder& folder, const TrainingOptions& options,
                            const Progress& progress) const {
    const auto look = [&](int index, const std::function<void(const Shot&)>& digest) {
        const Specimen& specimen = photographs[index].first;
        const PixelClaim claim(specimen.size().area() / 4, progress);
        io::namingFile(specimen.name, [&] {
            digest({folder.picture(specimen, progress.part(0)), photographs[index].second});
        });
    };
    return trainGrader(labels, look, options, progress);
}

} // namespace pickglass::pilling
