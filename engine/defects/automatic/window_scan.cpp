#include "engine/defects/automatic/window_scan.h"

#include "engine/core/tiles.h"
#include "engine/defects/automatic/noise_level.h"
#include "engine/texture/planes.h"

#include <opencv2/imgproc.hpp>

#include <mutex>

namespace pickglass::defects {
namespace {

/// How many times a cue has been halved. One pixel of the result, smoothed once more, is the mean under a window.
struct Halvings {
    int across = 0;
    int down = 0;
};

bool isScanned(Halvings halvings, cv::Size size, const Standard& standard) {
    constexpr int mostElongated = 6;
    const int elongation = halvings.across - halvings.down;
    const int shorterSide = std::min(size.width, size.height);
    const int besideWindow = elongation == 0 ? shorterSide : elongation > 0 ? size.height : size.width;
    return halvings.across + halvings.down >= standard.fewestHalvings && std::abs(elongation) <= mostElongated &&
           besideWindow >= 8 && shorterSide >= 4 && size.area() >= 64;
}

/// A median keeps steps, so the edge of a shadow is no flaw, and a strong flaw casts no halo.
cv::Mat1f surroundingsOf(const cv::Mat1f& level, double coarseness, const Progress& progress) {
    const auto shrunk = [&](int length) { return std::max(3, cvCeil(length / coarseness)); };
    const cv::Size size(shrunk(level.cols), shrunk(level.rows));
    cv::Mat1f padded;
    cv::copyMakeBorder(resampled(level, size, progress), padded, 2, 2, 2, 2, cv::BORDER_REPLICATE);
    cv::Mat1f medians(size);
    parallelRows(size, progress, [&](cv::Range rows) {
        cv::Mat1f band;
        cv::medianBlur(padded.rowRange(rows.start, rows.end + 4), band, 5);
        band(cv::Rect(2, 2, size.width, rows.size())).copyTo(medians.rowRange(rows));
    });
    return medians;
}

cv::Mat1f contrastOf(const cv::Mat1f& level, const cv::Mat1f& surroundings, const Progress& progress) {
    const cv::Matx13f tent(0.25F, 0.5F, 0.25F);
    cv::Mat1f contrast(level.size());
    parallelRows(level.size(), progress, [&](cv::Range rows) {
        const cv::Range context = cv::Range(rows.start - 1, rows.end + 1) & cv::Range(0, level.rows);
        cv::Mat1f gap = resampledRows(surroundings, level.size(), context);
        cv::subtract(level.rowRange(context), gap, gap);
        // Beyond the frame counts as sound; mirroring would double the noise there.
        cv::sepFilter2D(gap.rowRange(rows - context.start), contrast.rowRange(rows), CV_32F, tent, tent, {-1, -1}, 0,
                        cv::BORDER_CONSTANT);
    });
    return contrast;
}

std::vector<cv::Point> peaksOf(const cv::Mat1f& scores, const Progress& progress) {
    const auto isHighest = [&](cv::Point point) {
        const cv::Rect around = grown({point, cv::Size(1, 1)}, 1) & cv::Rect({}, scores.size());
        for (int index = 0; index < around.area(); ++index) {
            if (std::abs(scores(around.y + index / around.width, around.x + index % around.width)) >
                std::abs(scores(point))) {
                return false;
            }
        }
        return true;
    };
    std::vector<cv::Point> peaks;
    std::mutex adding;
    parallelRows(scores.size(), progress, [&](cv::Range rows) {
        for (int y = rows.start; y < rows.end; ++y) {
            const float* row = scores[y];
            for (int x = 0; x < scores.cols; ++x) {
                if (std::abs(row[x]) >= faintestScore && isHighest({x, y})) [[unlikely]] {
                    const std::scoped_lock lock(adding);
                    peaks.emplace_back(x, y);
                }
            }
        }
    });
    return peaks;
}

WindowScores scoreWindow(const cv::Mat1f& level, const cv::Mat1b& cloth, const Standard& standard,
                         const Progress& progress) {
    WindowScores window;
    window.surroundings = surroundingsOf(level, standard.surroundings, progress);
    window.scores = contrastOf(level, window.surroundings, progress);
    const cv::Mat1b levelCloth = resizedMask(cloth, level.size());
    window.gains = noiseLevels(window.scores, levelCloth, standard, progress);
    changeEach(window.gains, progress, [&](float& noise) { noise = 1 / (standard.threshold * noise); });
    parallelRows(level.size(), progress, [&](cv::Range rows) {
        cv::Mat1f band = window.scores.rowRange(rows);
        changeEach(
            band, {},
            [rising = standard.rising, falling = standard.falling](float& score, float gain, uchar isCloth) {
                score *= gain * (score > 0 ? rising : falling) * static_cast<float>(isCloth & 1U);
            },
            resampledRows(window.gains, level.size(), rows), cv::Mat1b(levelCloth.rowRange(rows)));
    });
    window.peaks = peaksOf(window.scores, progress);
    return window;
}

/// What of the picture as a whole raises the thresholds.
struct Allowance {
    double area = 1;   ///< The largest of any noise grows with the number of places where it is looked for.
    double repeat = 1; ///< A large repeat is matched coarsely, so its errors are larger too.
};

Standard standardAt(Halvings halvings, Standard standard, Allowance allowance) {
    const double smallness = std::exp2(-(halvings.across + halvings.down) / 2.0);
    standard.threshold *=
        static_cast<float>(allowance.area * std::min(2.5, 1 + standard.smallPenalty * allowance.repeat * smallness));
    standard.noiseFloor *= static_cast<float>(std::pow(standard.floorGrowth, std::min(halvings.across, halvings.down)));
    return standard;
}

std::vector<Sighting> scanCue(const Cue& cue, const cv::Mat1b& cloth, Allowance allowance, const Progress& progress) {
    const Standard standard = standardFor(cue.kind);
    const Progress quiet = progress.part(0);
    std::vector<Sighting> sightings;
    cv::Mat1f narrowed = cue.plane;
    for (Halvings halvings; narrowed.cols >= 4; halvings = {halvings.across + 1, 0}) {
        for (cv::Mat1f level = narrowed; level.rows >= 4; ++halvings.down) {
            if (isScanned(halvings, level.size(), standard)) {
                const WindowScores window = scoreWindow(level, cloth, standardAt(halvings, standard, allowance), quiet);
                std::ranges::move(traceSightings(cue, window, cloth.size(), quiet), std::back_inserter(sightings));
            }
            progress.advance(static_cast<double>(level.total()) / static_cast<double>(4 * cloth.total()));
            level = resampled(level, {level.cols, (level.rows + 1) / 2}, quiet);
        }
        narrowed = resampled(narrowed, {(narrowed.cols + 1) / 2, narrowed.rows}, quiet);
    }
    return sightings;
}

} // namespace

std::vector<Sighting> scanWindows(const Cues& cues, const cv::Mat1b& cloth, const Progress& progress) {
    constexpr double usualArea = 512 * 256;
    constexpr double usualRepeat = 30;
    const Allowance allowance{
        std::sqrt(std::log(std::max<double>(usualArea, cv::countNonZero(cloth))) / std::log(usualArea)),
        std::max(1.0, std::sqrt(cues.repeat.value_or(cv::Size2d()).area()) / usualRepeat)};
    const double fullSizeCues = 1 + 0.25 * static_cast<double>(cues.all.size() - 1);
    std::vector<std::vector<Sighting>> byCue(cues.all.size());
    parallelFor(static_cast<int>(byCue.size()), progress.part(0), [&](int index) {
        byCue[index] = scanCue(cues.all[index], cloth, allowance, progress.part(1 / fullSizeCues));
    });
    std::vector<Sighting> sightings;
    for (std::vector<Sighting>& ofCue : byCue) {
        std::ranges::move(ofCue, std::back_inserter(sightings));
    }
    return sightings;
}

} // namespace pickglass::defects
