#include "engine/motifs/automatic/sheen.h"

#include "engine/core/parallel.h"
#include "engine/core/resampling.h"

#include <opencv2/imgproc.hpp>

#include <array>

namespace pickglass::motifs {
namespace {

/// Smaller blobs are the floats of a coarse weave.
constexpr int smallestLesson = 250;

struct Guess {
    cv::Mat1b motifs;
    cv::Mat1f share;
    double step = 0;       ///< In brightness, from ground to motif.
    double separation = 0; ///< Of the two, in standard deviations.

    [[nodiscard]] double merit() const { return separation * std::pow(cv::mean(motifs)[0] / 255, 0.25); }
};

/// The strength of the grain in four directions at two sizes.
Layers grainOf(const cv::Mat1f& brightness, const Progress& progress) {
    Layers differences;
    for (const double sigma : {0.7, 1.4}) {
        cv::Mat1f band;
        cv::copyMakeBorder(blurred(brightness, sigma) - blurred(brightness, 2.2 * sigma), band, 1, 1, 1, 1,
                           cv::BORDER_REFLECT_101);
        const cv::Rect inner({1, 1}, brightness.size());
        for (const cv::Point step : {cv::Point(1, 0), cv::Point(0, 1), cv::Point(1, 1), cv::Point(1, -1)}) {
            cv::absdiff(band(inner + step), band(inner - step), differences.emplace_back());
        }
    }
    return eachOf(differences, progress, [](const cv::Mat1f& difference) {
        cv::Mat1f strength;
        cv::log(blurred(difference, 2) + 1e-3, strength);
        return strength;
    });
}

/// The share of motif that best trades `gain` against the length of its outline, after Chambolle and Pock (2011).
cv::Mat1f withShortOutline(const cv::Mat1f& gain, const Progress& progress) {
    constexpr int iterations = 40;
    const int width = gain.cols;
    cv::Mat1f share(cv::Mat((gain > 0) / 255));
    cv::Mat1f ahead = share.clone();
    cv::Mat1f flowX = cv::Mat1f::zeros(gain.rows, width + 1); // Each has a line of zeros in front.
    cv::Mat1f flowY = cv::Mat1f::zeros(gain.rows + 1, width);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        progress.throwIfCancelled();
        for (int y = 0; y < gain.rows; ++y) {
            float* __restrict across = flowX[y] + 1;
            float* __restrict down = flowY[y + 1];
            float* here = ahead[y];
            const float* below = ahead[std::min(y + 1, gain.rows - 1)];
            for (int x = 0; x < width - 1; ++x) {
                const float toX = across[x] + 0.5F * (here[x + 1] - here[x]);
                const float toY = down[x] + 0.5F * (below[x] - here[x]);
                const float limit = 1 / std::sqrt(std::max(1.0F, toX * toX + toY * toY));
                across[x] = toX * limit;
                down[x] = toY * limit;
            }
            float* __restrict now = share[y];
            const float* above = flowY[y];
            const float* pull = gain[y];
            for (int x = 0; x < width; ++x) {
                const float next = std::min(
                    std::max(now[x] + 0.25F * (across[x] - across[x - 1] + down[x] - above[x] + pull[x]), 0.0F), 1.0F);
                here[x] = 2 * next - now[x];
                now[x] = next;
            }
        }
    }
    return share;
}

Guess firstGuess(const cv::Mat1f& brightness, const Knowledge& known, double sigma, int sign) {
    const cv::Mat1f smooth = blurred(brightness, sigma);
    cv::Mat1b ground = known.counted;
    cv::Mat1f excess;
    Guess guess;
    for (int round = 0; round < 3; ++round) {
        excess = sign * (smooth - LocalLevel(ground, 24).of(brightness));
        guess.motifs = (excess > 2 * 1.48 * medianOf(cv::Mat1f(cv::abs(excess)), ground)) & known.counted;
        ground = cv::Mat1b(known.counted & ~grownBy(guess.motifs, 2));
    }
    guess.motifs = withoutSpecks(guess.motifs, smallestLesson);
    guess.step = sign * static_cast<double>(medianOf(excess, guess.motifs));
    return guess;
}

Guess improved(const Guess& guess, const cv::Mat1f& brightness, const Layers& grain, const Knowledge& known,
               const Progress& progress) {
    const cv::Mat1b motifs(((guess.motifs & known.counted) | known.motif) & ~known.ground);
    const cv::Mat1b inside((~grownBy(~motifs, 1) & known.counted) | known.motif);
    const cv::Mat1b outside(~grownBy(motifs, 2) & known.counted);
    if (std::min(cv::countNonZero(inside), cv::countNonZero(outside)) < 50) {
        return {cv::Mat1b::zeros(brightness.size())};
    }
    cv::Mat1f level = brightness.clone();
    cv::subtract(level, guess.step, level, motifs);
    const cv::Mat1f excess(brightness - LocalLevel(known.counted, 20).of(level));
    Layers cues{blurred(excess, 1), blurred(excess, 2)};
    cues.insert(cues.end(), grain.begin(), grain.end());

    const Spread motif = spreadOf(samplesOf(cues, inside));
    const Spread ground = spreadOf(samplesOf(cues, outside));
    const cv::Mat1d gap(motif.mean - ground.mean);
    const cv::Mat1d shared((motif.covariance + ground.covariance) / 2);
    cv::Mat1d weights(gap * (shared + cv::Mat::diag(0.05 * shared.diag() + 1e-9)).inv(cv::DECOMP_CHOLESKY));
    Guess next{.step = gap(0), .separation = std::sqrt(std::max(weights.dot(gap), 1e-12))};
    weights /= next.separation * next.separation;
    // An outline adds to the grain on both its sides, so brightness gets more say than its statistics give it.
    const double extra = std::min(0.4, next.step * next.step / (shared(0, 0) + 1e-12));
    weights *= 1 - extra;
    weights(0) += extra / (next.step == 0 ? 1 : next.step);

    const cv::Mat1f likeness(mixed(cues, cv::Mat1f(cv::Mat(weights)), progress).front() - weights.dot(ground.mean));
    const cv::Mat1f vote(cv::min(cv::max(cv::Mat(2 * likeness - 1), -2), 2));
    next.share = withShortOutline(cv::Mat1f(vote * std::min(1.0, 0.25 * next.separation)), progress);
    next.motifs = withoutSpecks(next.share > 0.5, smallestLesson);
    return next;
}

/// The discriminant would split any cloth. A damask's two kinds lie well apart, and meet in a step, not a slope.
bool isConvincing(const Guess& guess, const cv::Mat1f& brightness) {
    constexpr double leastSeparation = 2.8;
    constexpr double greatestSheen = 0.7; // Twice as bright. Beyond that it is the light and shade of a coarse weave.
    const cv::Mat1f smooth = blurred(brightness, 3); // An outline that follows the threads would pass for a step.
    const double across = cv::mean(smooth, guess.motifs & grownBy(~guess.motifs, 7))[0] -
                          cv::mean(smooth, grownBy(guess.motifs, 7) & ~guess.motifs)[0];
    return guess.separation >= leastSeparation && cv::mean(guess.motifs)[0] > 0.01 * 255 && across / guess.step > 0.4 &&
           std::abs(guess.step) < greatestSheen;
}

} // namespace

cv::Mat1f motifsBySheen(const cv::Mat1f& logBrightness, const Layers& logs, const Knowledge& known,
                        const Progress& progress) {

    Layers grain = grainOf(logBrightness, progress);
    const bool isTaught = cv::countNonZero(known.motif) > 0;
    Guess best{cv::Mat1b::zeros(logBrightness.size())};
    if (isTaught) {
        for (const cv::Mat1f& layer : blurredLayers(logs, 1.5, progress)) {
            grain.emplace_back(layer - blurred(logBrightness, 1.5));
        }
    } else {
        std::array<Guess, 4> guesses;
        parallelFor(4, progress.part(0.6), [&](int index) {
            guesses.at(index) = improved(firstGuess(logBrightness, known, index < 2 ? 3 : 7, index % 2 == 0 ? 1 : -1),
                                         logBrightness, grain, known, progress);
        });
        best = *std::ranges::max_element(guesses, {}, &Guess::merit);
    }
    for (int round = 0; round < (isTaught ? 5 : 3); ++round) {
        best = improved(best, logBrightness, grain, known, progress);
    }
    return isTaught || isConvincing(best, logBrightness) ? best.share : cv::Mat1f();
}

} // namespace pickglass::motifs
