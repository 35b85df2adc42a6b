#include "engine/pilling/grading.h"

#include "engine/core/text.h"
#include "engine/pilling/pills/built_in_grade.h"
#include "engine/pilling/pills/pill_finder.h"

#include <opencv2/imgproc.hpp>

#include <numbers>

namespace pickglass::pilling {

Grading gradePhotograph(const cv::Mat& picture, const Setting& setting, const Grader* grader, PillSearch search,
                        const Progress& progress) {
    Grading grading{.site = locateSite(picture, setting), .grader = grader ? grader->name : QString()};
    const auto* byTiles = grader ? std::get_if<TileGrader>(&grader->model) : nullptr;
    if (!byTiles || search == PillSearch::Always) {
        const Relief relief = reliefOf(picture, grading.site, progress.part(0.8));
        grading.field = findPills(relief, progress);
        relief.heights.convertTo(grading.relief, CV_8U, Grading::reliefGain, 128);
        grading.reliefArea = relief.view.area();
        grading.estimate = grader && !byTiles
                               ? std::get<MeasureGrader>(grader->model).grade(Measures::of(*grading.field, relief))
                               : builtInGrade(*grading.field);
    }
    if (byTiles) {
        grading.estimate = byTiles->grade(tilesOf(picture, grading.site), progress.part(0.2));
    }
    if (grader) {
        grading.estimate.deviation = grader->deviation();
        grading.wasTrainedOn = std::ranges::count(grader->labels, markOf(picture), &Label::mark) > 0;
    }
    const std::vector<Doubt> flaws = checkPhotograph(picture, grading.site);
    grading.estimate.doubts.insert(grading.estimate.doubts.begin(), flaws.begin(), flaws.end());
    return grading;
}

Pill markedPill(const Grading& grading, cv::Point2f centre, double radius) {
    Pill pill{.squareMm = grading.site.scale.squareMm(std::numbers::pi * radius * radius)};
    cv::ellipse2Poly(cv::Point(centre), cv::Size(cvRound(radius), cvRound(radius)), 0, 0, 330, 30, pill.outline);
    const double zoom = static_cast<double>(grading.relief.cols) / grading.reliefArea.width;
    cv::Mat1b covered = cv::Mat1b::zeros(grading.relief.size());
    cv::circle(covered, (centre - cv::Point2f(grading.reliefArea.tl())) * zoom, cvCeil(radius * zoom), 255, cv::FILLED);
    pill.contrast =
        cv::norm(grading.relief, cv::Mat1b(grading.relief.size(), 128), cv::NORM_INF, covered) / Grading::reliefGain;
    return pill;
}

QString graderTitle(const QString& name) {
    return name.isEmpty() ? Text::tr("Built-in") : name;
}

QString suggestionText(const Estimate& estimate) {
    return Text::tr("%1 (%2 to %3)")
        .arg(grades::text(estimate.score), grades::text(estimate.score - estimate.uncertainty()),
             grades::text(estimate.score + estimate.uncertainty()));
}

} // namespace pickglass::pilling
