#include "app/pages/pilling/suggestions.h"

#include "engine/core/pixel_budget.h"
#include "engine/exports/grader_files.h"
#include "engine/project/session_sheet.h"

namespace pickglass::pilling {
namespace {

void storeRun(Project& project, const Specimen& specimen, const Site& site, const QJsonObject& options,
              const PackedOutput& output) {
    Specimen now = project.specimens()[specimen.id];
    if (site.isScaleFromDisc && now.scale == specimen.scale) {
        now.scale = site.scale;
        now.scaleSource = ScaleSource::Disc;
        project.specimens().save({now});
    }
    project.runs().add(specimen, analysisKey, options, output);
}

} // namespace

std::optional<Suggestion> currentSuggestion(Project& project, const Specimen& specimen) {
    const Run* run = project.runs().current(specimen.id, analysisKey);
    if (!run || run->isStaleFor(specimen)) {
        return std::nullopt;
    }
    const Suggestion suggestion = suggestionFrom(run->summary);
    return suggestion.scale == specimen.scale ? std::optional(suggestion) : std::nullopt;
}

bool isRevealed(Project& project, Id<Specimen> specimen) {
    const std::optional<Placement> placement = placementOf(project, specimen);
    return wasDisclosed(project, specimen) ||
           (placement && (grades::Place(*placement) == grades::untestedPlace ||
                          SessionSheet(project, placement->session).isOpen(*placement, grades::Attribute::Pilling)));
}

Setting settingOf(Project& project, const Specimen& specimen, const GradingOptions& options) {
    const std::optional<Placement> placement = placementOf(project, specimen.id);
    const std::optional<double> ofSession = placement ? project.sessions()[placement->session].discMm : std::nullopt;
    const std::optional<double> discMm = ofSession ? ofSession : options.discMm;
    const bool isToBeMeasuredAgain = discMm && specimen.scaleSource == ScaleSource::Disc;
    return {isToBeMeasuredAgain ? std::nullopt : specimen.scale, discMm, options.rubbedMm, specimen.region};
}

SharedGrader sharedGrader(const QString& path) {
    return std::async(std::launch::deferred,
                      [path] { return path.isEmpty() ? std::nullopt : std::optional(readGrader(path)); });
}

Task gradingTask(Workspace& workspace, const Specimen& specimen, const GradingOptions& options,
                 const SharedGrader& grader) {
    Project& project = workspace.project();
    const auto work = [=, &project, setting = settingOf(project, specimen, options),
                       load = workspace.loaderOf(specimen)](const Progress& progress) -> Commit {
        const std::optional<Grader>& trained = grader.get();
        const PixelClaim claim(specimen.size().area() / 4, progress);
        const Grading grading = gradePhotograph(load(progress.part(0.5)), setting, trained ? &*trained : nullptr,
                                                PillSearch::Always, progress.part(0.5));
        return [=, &project, site = grading.site, used = optionsRecord(setting, grading),
                doubts = grading.estimate.doubts, output = pack(toRecord(grading))] {
            storeRun(project, specimen, site, used, output);
            return flawsOfPhotograph(doubts).join(' ');
        };
    };
    return {specimen.name, work};
}

std::vector<ReviewedPill> reviewedPills(Project& project, const Specimen& specimen, const PillField& found) {
    std::vector<ReviewedPill> pills;
    for (const auto& [finding, verdict] : reviewOf(project, specimen, analysisKey).items) {
        Pill pill = finding ? found.pills.at(*finding) : pillFromJson(verdict->finding);
        if (!finding && specimen.scale) { // It may have been marked at another scale.
            pill.squareMm = specimen.scale->squareMm(cv::contourArea(pill.outline));
        }
        pills.push_back({pill, verdict});
    }
    return pills;
}

PillField withCorrections(PillField found, const std::vector<ReviewedPill>& pills) {
    found.pills.clear();
    for (const ReviewedPill& reviewed : pills) {
        if (reviewed.stands()) {
            found.pills.push_back(reviewed.pill);
        }
    }
    return found;
}

std::optional<PillField> correctedField(Project& project, const Specimen& specimen) {
    if (!currentSuggestion(project, specimen)) {
        return std::nullopt;
    }
    const Run& run = *project.runs().current(specimen.id, analysisKey);
    const PillField found = fromRecord({run.summary, project.runs().details(run)}).field.value();
    return withCorrections(found, reviewedPills(project, specimen, found));
}

} // namespace pickglass::pilling
