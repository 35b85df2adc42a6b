#include "engine/defects/trial.h"

namespace pickglass::defects {

evaluation::Prediction predictionOf(const cv::Mat1b& mask, std::optional<cv::Size> repeat, Method method) {
    return {mask, repeat, method == Method::GlcmJsd ? evaluation::BlockRule::Covered : evaluation::BlockRule::Touched};
}

evaluation::Trial tryOn(const cv::Mat& picture, std::optional<cv::Rect> region, const cv::Mat1b& truth,
                        const InspectionOptions& options, Sweep sweep, const Progress& progress) {
    constexpr int steps = 10;
    const cv::Mat1b cloth = clothToInspect(picture, region, options, progress.part(0.05));
    const Detector detect = prepareDetector(picture, cloth, options, progress.part(0.7));
    const auto scoreAt = [&](int sensitivity) {
        InspectionOptions changed = options;
        changed.sensitivity = sensitivity;
        const Detection detection = detect(changed, progress.part(0.25 / (steps + 2)));
        return score(predictionOf(detection.mask, detection.repeat, options.method), truth, region);
    };
    evaluation::Trial trial{scoreAt(options.sensitivity), {}};
    if (sweep == Sweep::Yes && options.hasSensitivity()) {
        trial.bySensitivity[options.sensitivity] = trial.scores;
        for (int sensitivity = 0; sensitivity <= 100; sensitivity += 100 / steps) {
            if (sensitivity != options.sensitivity) {
                trial.bySensitivity[sensitivity] = scoreAt(sensitivity);
            }
        }
    }
    return trial;
}

} // namespace pickglass::defects
