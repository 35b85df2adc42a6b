#include "engine/defects/automatic/flaw_regions.h"

#include "engine/core/parallel.h"
#include "engine/core/tiles.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

/// A flaw disturbs the cues this far beyond its outline.
constexpr int fringe = 2;
/// A sighting at this share of the threshold can still extend a flaw that it touches.
constexpr float extensionShare = 0.7F;
/// A strong flaw also upsets the filters round about, by up to this share of its score.
constexpr float echoShare = 0.2F;
constexpr int echoCell = 4;
constexpr int echoReachInCells = 6;
/// Pieces of a flaw closer than twice this are joined.
constexpr int closingRadius = 7;

struct Tap {
    int at;
    double weight;
};

/// A window is near enough a Gaussian, which this samples at a few dozen of the cue's pixels.
std::vector<Tap> windowTaps(double centre, double step, int length) {
    const double sigma = (step > 1.5 ? 0.87 : 0.71) * step;
    const int stride = std::max(1, cvFloor(sigma / 8));
    std::vector<Tap> taps;
    for (int at = std::max(0, cvFloor(centre - 2.5 * sigma)); at <= centre + 2.5 * sigma && at < length; at += stride) {
        const double offset = (at + 0.5 - centre) / sigma;
        taps.push_back({at, std::exp(-offset * offset / 2) * stride / (sigma * std::sqrt(2 * CV_PI))});
    }
    return taps;
}

class FlawPainter {
public:
    FlawPainter(cv::Size picture, float threshold)
        : threshold_(threshold), frame_({}, picture),
          result_{cv::Mat1b::zeros(picture), cv::Mat1f::zeros(picture / 2), {}}, explained_(cv::Mat1b::zeros(picture)),
          echoes_(cv::Mat1f::zeros(picture / echoCell + cv::Size(1, 1))) {}

    void consider(const Sighting& sighting) {
        const float ownScore = sighting.score - std::max(0.0F, explainedScore(sighting));
        if (ownScore < std::max({faintestScore, 0.5F * sighting.score, echoWithin(2, sighting)})) {
            return;
        }
        // Further off, a very strong flaw still shifts the surroundings against which a large window is measured.
        if (ownScore < 0.5F * echoWithin(8, sighting)) {
            return;
        }
        const cv::Rect bounds = boundsOf(sighting);
        warm(sighting, bounds, ownScore);
        if (ownScore < extensionShare * threshold_) {
            return;
        }
        cv::Mat1f scores;
        cv::resize(sighting.scores, scores, bounds.size());
        const cv::Mat1b area = scores >= sighting.edgeScore;
        if (ownScore >= threshold_ || extendsAFlaw(bounds, area)) {
            draw(sighting, bounds, area);
        }
    }

    [[nodiscard]] const Detection& result() const { return result_; }

private:
    [[nodiscard]] cv::Rect boundsOf(const Sighting& sighting) const {
        const auto inPicture = [&](cv::Point steps) {
            return cv::Point(cvRound(steps.x * sighting.step.width), cvRound(steps.y * sighting.step.height));
        };
        return cv::Rect(inPicture(sighting.scoresOrigin),
                        inPicture(sighting.scoresOrigin + cv::Point(sighting.scores.size()))) &
               frame_;
    }

    [[nodiscard]] float echoWithin(double steps, const Sighting& sighting) const {
        const cv::Point2d reach = steps * cv::Point2d(sighting.step);
        const cv::Rect cells(cv::Point((sighting.centre - reach) / echoCell),
                             cv::Point((sighting.centre + reach) / echoCell) + cv::Point(1, 1));
        return static_cast<float>(cv::norm(echoes_(cells & cv::Rect({}, echoes_.size())), cv::NORM_INF));
    }

    /// Touches a flaw, and is not so large that it would swamp it.
    [[nodiscard]] bool extendsAFlaw(cv::Rect bounds, const cv::Mat1b& area) const {
        return cv::countNonZero(area & explained_(bounds)) > 0 &&
               cv::countNonZero(area) <= 8 * cv::countNonZero(explained_(grown(bounds, 32) & frame_));
    }

    /// The part of a sighting's score that comes from pixels which stronger ones have drawn.
    [[nodiscard]] float explainedScore(const Sighting& sighting) const {
        const cv::Mat1f& cue = sighting.cue->plane;
        const int pixel = frame_.width / cue.cols;
        const std::vector<Tap> columns = windowTaps(sighting.centre.x / pixel, sighting.step.width / pixel, cue.cols);
        double sum = 0;
        for (const Tap row : windowTaps(sighting.centre.y / pixel, sighting.step.height / pixel, cue.rows)) {
            for (const Tap column : columns) {
                if (explained_(row.at * pixel, column.at * pixel) != 0) {
                    sum += row.weight * column.weight * (cue(row.at, column.at) - sighting.surroundings);
                }
            }
        }
        return static_cast<float>(sum * sighting.scorePerUnit);
    }

    void warm(const Sighting& sighting, cv::Rect bounds, float ownScore) {
        const cv::Rect half = cv::Rect(bounds.x / 2, bounds.y / 2, (bounds.width + 1) / 2, (bounds.height + 1) / 2) &
                              cv::Rect({}, result_.scores.size());
        if (half.empty()) {
            return;
        }
        cv::Mat1f scores;
        cv::resize(sighting.scores, scores, half.size());
        cv::threshold(scores, scores, 0.9 * sighting.edgeScore + 1e-3, 0, cv::THRESH_TOZERO);
        cv::Mat heat = result_.scores(half);
        heat = cv::max(heat, cv::Mat(scores * (ownScore / sighting.score)));
        // Halving can miss the peak of a speck, and the peak is the defect's strength.
        float& peak = result_.scores(std::min(static_cast<int>(sighting.centre.y / 2), result_.scores.rows - 1),
                                     std::min(static_cast<int>(sighting.centre.x / 2), result_.scores.cols - 1));
        peak = std::max(peak, ownScore);
    }

    void draw(const Sighting& sighting, cv::Rect bounds, const cv::Mat1b& area) {
        result_.mask(bounds).setTo(255, area);
        const cv::Rect around = grown(bounds, fringe) & frame_;
        cv::dilate(result_.mask(around), explained_(around), cv::Mat(), {-1, -1}, fringe);

        // By its area and not its box, so that a long slanted flaw does not hide what lies far from it.
        const cv::Rect cells =
            grown({bounds.tl() / echoCell, bounds.br() / echoCell}, echoReachInCells) & cv::Rect({}, echoes_.size());
        cv::Mat1b near = cv::Mat1b::zeros(cells.size());
        for (int y = 0; y < area.rows; ++y) {
            for (int x = 0; x < area.cols; ++x) {
                near((bounds.y + y) / echoCell - cells.y, (bounds.x + x) / echoCell - cells.x) |= area(y, x);
            }
        }
        cv::dilate(near, near, cv::Mat(), {-1, -1}, echoReachInCells);
        cv::Mat(cv::max(echoes_(cells), echoShare * sighting.score)).copyTo(echoes_(cells), near);
    }

    float threshold_;
    cv::Rect frame_;
    Detection result_;
    cv::Mat1b explained_;
    cv::Mat1f echoes_;
};

cv::Mat1b closed(const cv::Mat1b& mask, const Progress& progress) {
    const cv::Mat disc = cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * closingRadius + 1, 2 * closingRadius + 1});
    const std::vector<cv::Rect> tiles = splitIntoTiles(mask.size(), 256);
    cv::Mat1b result = cv::Mat1b::zeros(mask.size());
    parallelFor(static_cast<int>(tiles.size()), progress, [&](int index) {
        const cv::Rect context = grown(tiles[index], 2 * closingRadius) & cv::Rect({}, mask.size());
        if (cv::countNonZero(mask(context)) > 0) {
            cv::Mat1b part;
            cv::morphologyEx(mask(context).clone(), part, cv::MORPH_CLOSE, disc);
            part(tiles[index] - context.tl()).copyTo(result(tiles[index]));
        }
    });
    return result;
}

} // namespace

Detection drawFlaws(const std::vector<Sighting>& sightings, cv::Size picture, float threshold,
                    const Progress& progress) {
    // Of two that score alike the larger window goes first, since it sees more of the flaw. Disorder
    // gives way, since its outlines are the loosest.
    std::vector<std::pair<double, const Sighting*>> order;
    order.reserve(sightings.size());
    for (const Sighting& sighting : sightings) {
        const double bonus = std::pow(sighting.step.area(), sighting.cue->kind == CueKind::Tone ? 0.02 : 0.1);
        const double worth = sighting.score * bonus * (sighting.cue->kind == CueKind::Disorder ? 0.62 : 1);
        order.emplace_back(sighting.score < threshold ? sighting.score : std::max<double>(threshold, worth), &sighting);
    }
    std::ranges::stable_sort(order, std::greater(), [](const auto& entry) { return entry.first; });

    FlawPainter painter(picture, threshold);
    for (const auto& [priority, sighting] : order) {
        progress.throwIfCancelled();
        painter.consider(*sighting);
    }
    return {closed(painter.result().mask, progress), painter.result().scores, {}};
}

} // namespace pickglass::defects
