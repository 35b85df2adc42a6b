#include "engine/defects/automatic/sighting.h"

#include "engine/core/statistics.h"
#include "engine/core/tiles.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

/// Near half the peak, where a blurred step has its edge. A stain fades outwards, so a strong one ends lower.
float edgeScoreOf(CueKind kind, float score) {
    constexpr float noise = 0.29F;
    return std::clamp(kind == CueKind::Tone ? 0.6F * std::pow(score, 0.67F) : 0.42F * std::pow(score, 1.05F), noise,
                      0.8F * score);
}

/// `claimed` keeps a weaker peak out of a stronger one's area. Returns the area's size, in steps.
size_t traceArea(Sighting& sighting, const cv::Mat1f& scores, cv::Point peak, cv::Mat1b& claimed) {
    const float sign = std::copysign(1.0F, sighting.scorePerUnit);
    const cv::Rect frame({}, scores.size());
    std::vector<cv::Point> area{peak};
    claimed(peak) = 1;
    for (size_t next = 0; next < area.size(); ++next) {
        for (const cv::Point step : {cv::Point(1, 0), cv::Point(-1, 0), cv::Point(0, 1), cv::Point(0, -1)}) {
            const cv::Point neighbour = area[next] + step;
            if (frame.contains(neighbour) && claimed(neighbour) == 0 &&
                sign * scores(neighbour) >= sighting.edgeScore) {
                claimed(neighbour) = 1;
                area.push_back(neighbour);
            }
        }
    }
    const cv::Rect bounds = grown(cv::boundingRect(area), 1) & frame;
    sighting.scoresOrigin = bounds.tl();
    // The rim keeps its values, so that interpolation puts the edge between pixels.
    sighting.scores.create(bounds.size());
    for (int y = 0; y < bounds.height; ++y) {
        const float* row = &scores(bounds.y + y, bounds.x);
        std::transform(row, row + bounds.width, sighting.scores[y],
                       [&](float score) { return std::min(sign * score, 0.9F * sighting.edgeScore); });
    }
    for (const cv::Point point : area) {
        sighting.scores(point - bounds.tl()) = sign * scores(point);
    }
    return area.size();
}

/// From 0 to 1: how far a change of tone is long, narrow, and yet wider than a thread, as the shadow of a fold is.
float foldLikeness(const Sighting& sighting, size_t area) {
    const double length =
        std::hypot(sighting.scores.cols * sighting.step.width, sighting.scores.rows * sighting.step.height);
    const double width = static_cast<double>(area) * sighting.step.area() / length;
    return static_cast<float>(rampBetween(3, 6, length / width) * rampBetween(3, 7, width) *
                              rampBetween(0, 150, length));
}

float interpolated(const cv::Mat1f& coarse, cv::Point2d inPicture, cv::Size picture) {
    cv::Matx<float, 1, 1> value;
    const cv::Point2d at(inPicture.x * coarse.cols / picture.width - 0.5,
                         inPicture.y * coarse.rows / picture.height - 0.5);
    cv::getRectSubPix(coarse, {1, 1}, at, value);
    return value(0);
}

} // namespace

std::vector<Sighting> traceSightings(const Cue& cue, const WindowScores& window, cv::Size picture,
                                     const Progress& progress) {
    const cv::Mat1f& scores = window.scores;
    std::vector<cv::Point> peaks = window.peaks;
    std::ranges::sort(peaks, std::greater(),
                      [&](cv::Point point) { return std::tuple(std::abs(scores(point)), point.y, point.x); });
    cv::Mat1b claimed = cv::Mat1b::zeros(peaks.empty() ? cv::Size() : scores.size());
    std::vector<Sighting> sightings;
    for (const cv::Point peak : peaks) {
        progress.throwIfCancelled();
        if (claimed(peak) != 0) {
            continue;
        }
        Sighting& sighting = sightings.emplace_back();
        sighting.cue = &cue;
        sighting.score = std::abs(scores(peak));
        sighting.step = {static_cast<double>(picture.width) / scores.cols,
                         static_cast<double>(picture.height) / scores.rows};
        sighting.centre = {(peak.x + 0.5) * sighting.step.width, (peak.y + 0.5) * sighting.step.height};
        sighting.scorePerUnit = std::copysign(interpolated(window.gains, sighting.centre, picture), scores(peak));
        sighting.surroundings = interpolated(window.surroundings, sighting.centre, picture);
        sighting.edgeScore = edgeScoreOf(cue.kind, sighting.score);
        const size_t area = traceArea(sighting, scores, peak, claimed);
        if (cue.kind == CueKind::Tone) {
            const float discount = 1 / (1 + foldLikeness(sighting, area));
            sighting.score *= discount;
            sighting.scorePerUnit *= discount;
            sighting.edgeScore *= discount;
            sighting.scores *= discount;
        }
    }
    return sightings;
}

} // namespace pickglass::defects
