#include "engine/defects/automatic/cues.h"

#include "engine/core/statistics.h"
#include "engine/core/tiles.h"
#include "engine/defects/automatic/weave.h"
#include "engine/texture/pattern.h"
#include "engine/texture/planes.h"

#include <opencv2/imgproc.hpp>

#include <span>

namespace pickglass::defects {
namespace {

constexpr double threadSigma = 1.2;
constexpr double patchSigma = 5;
/// About the sensor's own noise. It keeps ratios finite on cloth with no grain at all.
constexpr float leastGrain = 0.004F;

cv::Mat1f halved(const cv::Mat1f& plane) {
    cv::Mat1f half;
    cv::resize(plane, half, plane.size() / 2);
    return half;
}

float medianOver(const cv::Mat1f& plane, const cv::Mat1b& cloth) {
    std::vector<float> samples = sampleCloth(plane, cloth);
    return median(samples);
}

/// Turns `error` into how far it goes to cancel `expected`: about -1 where that is missing altogether.
/// Little but the sign of `expected` counts, so that the noise is the same everywhere.
cv::Mat1f agreement(cv::Mat1f error, const cv::Mat1f& expected, const cv::Mat1b& cloth, const Progress& progress) {
    float sum = 0;
    const std::vector<float> samples = sampleCloth(expected, cloth);
    for (const float sample : samples) {
        sum += std::abs(sample);
    }
    const float perUsual = 1 / (sum / static_cast<float>(samples.size() + 1) + 0.01F);
    changeEach(
        error, progress,
        [perUsual](float& wrong, float right) { wrong *= std::clamp(right * perUsual, -1.0F, 1.0F) * perUsual; },
        expected);
    return halved(error);
}

/// Builds the cues of the brightness, step by step.
class ToneAnalysis {
public:
    ToneAnalysis(cv::Mat1f tone, const cv::Mat1b& cloth, const cv::Mat1b& halfCloth,
                 const std::optional<Pattern>& pattern)
        : tone_(std::move(tone)), cloth_(cloth), halfCloth_(halfCloth), pattern_(pattern) {}

    std::vector<Cue> run(const Progress& progress) {
        const cv::Mat1f design = pattern_ ? pattern_->removeFrom(tone_, cloth_, progress.part(0.4)) : cv::Mat1f();
        removeWeave(progress.part(pattern_ ? 0.35 : 0.8));
        const Grain grain = measureGrain(design, progress.part(0.2));
        if (pattern_) {
            const cv::Mat1f fading = evenOutNoise(grain.usualUnevenness, design, progress.part(0.05));
            cues_.push_back({CueKind::PatternRoughness, grain.roughness});
            addDisorder(grain, fading, progress.part(0));
            cues_.push_back({CueKind::Fading, fading});
        } else {
            cues_.push_back({CueKind::Roughness, grain.roughness});
            cues_.push_back({CueKind::Unevenness, grain.unevenness});
        }
        for (Cue& cue : cues_) {
            fillBackdrop(cue.plane, halfCloth_, progress.part(0));
        }
        cues_.push_back({pattern_ ? CueKind::PatternTone : CueKind::Tone, tone_});
        return cues_;
    }

private:
    struct Grain {
        cv::Mat1f roughness;
        cv::Mat1f unevenness;
        cv::Mat1f usualUnevenness;
    };

    void removeWeave(const Progress& progress) {
        const cv::Mat1f weave = regularWeave(tone_, cloth_, progress);
        changeEach(
            tone_, progress, [](float& value, float woven) { value -= woven; }, weave);
        if (!pattern_) {
            cv::Mat1f threads = highPass(tone_, threadSigma, progress.part(0));
            changeEach(
                threads, progress, [](float& value, float woven) { value += woven; }, weave);
            cues_.push_back({CueKind::Weaving, agreement(threads, weave, cloth_, progress)});
        }
    }

    /// The size of some grain on the other repeats, since a pattern's edges have more, or else over the whole cloth.
    [[nodiscard]] cv::Mat1f usualSize(const cv::Mat1f& size, const Progress& progress) const {
        const float overall = medianOver(size, halfCloth_) + leastGrain;
        if (!pattern_) {
            return {size.size(), overall};
        }
        cv::Mat1f usual = pattern_->onRepeats(blurred(size, 0.8, progress.part(0)), halfCloth_, progress);
        changeEach(usual, progress, [overall](float& value) { value = std::max(value + leastGrain, 0.9F * overall); });
        return usual;
    }

    Grain measureGrain(const cv::Mat1f& design, const Progress& progress) {
        const auto sizeOfGap = [&](cv::Mat1f plane, const cv::Mat1f& other) {
            changeEach(
                plane, progress, [](float& value, float from) { value = std::abs(value - from); }, other);
            // Every filter is less exact at the very edge of the frame, and a long window would add that up.
            const cv::Mat1f half = halved(plane);
            cv::Mat1f sizes;
            cv::copyMakeBorder(half(grown({{}, half.size()}, -1)), sizes, 1, 1, 1, 1,
                               cv::BORDER_REPLICATE | cv::BORDER_ISOLATED);
            return sizes;
        };
        cv::Mat1f smooth = blurred(tone_, threadSigma, progress.part(0.1));
        cv::Mat1f unevenness = sizeOfGap(blurred(tone_, patchSigma, progress.part(0.1)), smooth);
        cv::Mat1f roughness = sizeOfGap(std::move(smooth), tone_);
        cv::Mat1f usualRoughness = usualSize(roughness, progress.part(0.4));
        if (pattern_) { // However clean the cloth, a sharp edge is never matched exactly.
            changeEach(
                usualRoughness, progress, [](float& usual, float edge) { usual += 0.3F * edge; },
                blurred(sizeOfGap(blurred(design, threadSigma, progress.part(0)), design), 0.8, progress.part(0)));
        }
        changeEach(
            roughness, progress, [](float& value, float usual) { value /= usual; }, usualRoughness);
        cv::Mat1f usualUnevenness = usualSize(unevenness, progress.part(0.4));
        changeEach(
            unevenness, progress, [](float& value, float usual, float rough) { value = value / usual + 0.3F * rough; },
            usualUnevenness, roughness);

        return {roughness, unevenness, usualUnevenness};
    }

    /// Trusts the tone less where the repeats disagree among themselves too. Returns the fading.
    cv::Mat1f evenOutNoise(const cv::Mat1f& usualUnevenness, const cv::Mat1f& design, const Progress& progress) {
        cv::Mat1f trust;
        cv::pow(medianOver(usualUnevenness, halfCloth_) / usualUnevenness, 1.4, trust);
        cv::Mat1f frame(trust.size(), 0.6F); // Matches are at their weakest there.
        frame(grown({{}, trust.size()}, -1)) = 1;
        cv::multiply(trust, frame, trust);
        cv::Mat1f error = highPass(tone_, pattern_->lightingSigma(tone_), progress.part(0.5));
        trust = resampled(trust, tone_.size(), progress.part(0.5));
        changeEach(
            tone_, progress, [](float& value, float wrong, float share) { value -= (1 - share) * wrong; }, error,
            trust);
        changeEach(
            error, progress, [](float& wrong, float share) { wrong *= share; }, trust);
        return agreement(error, design, cloth_, progress);
    }

    void addDisorder(const Grain& grain, const cv::Mat1f& fading, const Progress& progress) {
        std::vector<float> samples = sampleCloth(fading, halfCloth_);
        const float perFading = 0.3F / (robustSpread(samples).deviation + 0.05F);
        cv::Mat1f disorder = grain.unevenness;
        changeEach(
            disorder, progress,
            [perFading](float& value, float rough, float faded) { value += 0.8F * rough - perFading * faded; },
            grain.roughness, fading);
        cues_.push_back({CueKind::Disorder, disorder});
    }

    cv::Mat1f tone_;
    const cv::Mat1b& cloth_;
    const cv::Mat1b& halfCloth_;
    const std::optional<Pattern>& pattern_;
    std::vector<Cue> cues_;
};

} // namespace

Cues extractCues(const cv::Mat& picture, const cv::Mat1b& cloth, const Progress& progress) {
    const cv::Mat1b halfCloth = resizedMask(cloth, cloth.size() / 2);
    std::vector<cv::Mat1f> planes = logChroma(picture, progress.part(0.02));
    planes.insert(planes.begin(), logBrightness(picture, progress.part(0.03)));
    for (cv::Mat1f& plane : planes) {
        fillBackdrop(plane, plane.size() == cloth.size() ? cloth : halfCloth, progress.part(0));
    }

    const std::optional<Pattern> pattern = Pattern::find(planes, cloth, progress.part(0.2));
    Cues cues{ToneAnalysis(planes.front(), cloth, halfCloth, pattern).run(progress.part(0.65)),
              pattern ? std::optional(pattern->repeat()) : std::nullopt};
    for (cv::Mat1f& chroma : std::span(planes).subspan(1)) {
        if (pattern) {
            pattern->removeFrom(chroma, halfCloth, progress.part(0.05));
        }
        cues.all.push_back({CueKind::Colour, chroma});
    }
    return cues;
}

} // namespace pickglass::defects
