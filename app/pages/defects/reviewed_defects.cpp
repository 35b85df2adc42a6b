#include "app/pages/defects/reviewed_defects.h"

#include "engine/core/text.h"
#include "engine/defects/record.h"
#include "engine/defects/trial.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

evaluation::Prediction storedPrediction(const Run& run, const RunOutput& output) {
    const Inspection inspection = fromRecord(output);
    return predictionOf(inspection.mask, inspection.repeat, optionsFromRecord(run.options).method);
}

cv::Mat1b reviewedMask(const RunOutput& output, const Review& review, const ClassNumbers& numbers) {
    const Inspection inspection = fromRecord(output);
    cv::Mat1b mask = cv::Mat1b::zeros(inspection.mask.size());
    for (const auto& [finding, verdict] : review.items) {
        if (verdict && !verdict->stands()) {
            continue;
        }
        const Defect defect = verdict ? defectFromJson(verdict->finding) : inspection.defects.at(*finding);
        cv::Mat1b own = cv::Mat1b::zeros(defect.bounds.size());
        cv::fillPoly(own, defect.outline, 255, cv::LINE_8, 0, -defect.bounds.tl());
        if (finding && defect.outline == inspection.defects.at(*finding).outline) {
            own &= inspection.mask(defect.bounds); // An outline knows nothing of the openings within it.
        }
        const auto number = verdict && verdict->kind ? numbers.find(*verdict->kind) : numbers.end();
        mask(defect.bounds).setTo(number == numbers.end() ? 1 : number->second, own);
    }
    return mask;
}

evaluation::Trial tryOnSpecimen(const ProjectFolder& folder, const Specimen& specimen, const cv::Mat1b& truth,
                                const QJsonObject& options, const Progress& progress) {
    return tryOn(folder.picture(specimen, progress.part(0.1)), specimen.region, truth, optionsFromRecord(options),
                 Sweep::Yes, progress.part(0.9));
}

} // namespace

QString ReviewedDefect::verdictText() const {
    return verdict ? decisionLabel(verdict->decision) : Text::tr("Not reviewed");
}

std::vector<ReviewedDefect> reviewedDefects(Project& project, const Review& review, const std::vector<Defect>& found) {
    std::vector<ReviewedDefect> defects;
    for (const auto& [finding, verdict] : review.items) {
        defects.push_back({verdict ? defectFromJson(verdict->finding) : found.at(*finding), verdict,
                           verdict && verdict->kind ? std::optional(project.classes()[*verdict->kind]) : std::nullopt});
    }
    return defects;
}

std::vector<ReviewedDefect> reviewedDefects(Project& project, const Specimen& specimen, const Review& review) {
    const QJsonObject details = review.openCount() > 0
                                    ? project.runs().details(*project.runs().current(specimen.id, analysisKey))
                                    : QJsonObject();
    return reviewedDefects(project, review, defectsFromRecord(details));
}

void addDefaultClasses(Project& project) {
    if (!project.classesOf(analysisKey).empty()) {
        return;
    }
    std::vector<MaskClass> classes;
    const auto add = [&](const QString& name, const char* colour, bool isHole = false) {
        classes.push_back({{}, analysisKey, static_cast<int>(classes.size()) + 1, name, colour, isHole});
    };
    add(Text::tr("Defect"), "#ff3b30");
    add(Text::tr("Hole"), "#ff00e1", true);
    add(Text::tr("Stain"), "#ffb000");
    add(Text::tr("Warp fault"), "#00c8ff");
    add(Text::tr("Weft fault"), "#2fe05a");
    add(Text::tr("Knot or slub"), "#8a5cff");
    add(Text::tr("Dye or print fault"), "#f5f000");
    project.classes().save(classes);
}

MaskAnalysis maskAnalysis() {
    return {analysisKey, Settings::of<InspectionOptions>, storedPrediction, reviewedMask, tryOnSpecimen};
}

} // namespace pickglass::defects
