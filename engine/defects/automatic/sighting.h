#pragma once

#include "engine/defects/automatic/cues.h"

namespace pickglass::defects {

/// Fainter than this, a place is not even noted.
constexpr float faintestScore = 0.55F;

/// A place where a cue, averaged over a window, stands out from its surroundings.
/// Scores are in units of the default threshold: 1 is just a defect.
struct Sighting {
    const Cue* cue = nullptr;
    float score = 0;
    float scorePerUnit = 0; ///< Of the cue's values; negative where they fall below their surroundings.
    float surroundings = 0; ///< The cue's value round about.
    cv::Point2d centre;     ///< In the picture's pixels.
    cv::Size2d step;        ///< The size of one pixel of `scores` in the picture's. The window is twice as large.
    cv::Mat1f scores;       ///< Reach `edgeScore` only in the connected area round the centre.
    cv::Point scoresOrigin; ///< In steps.
    float edgeScore = 0;    ///< The score at which the flaw ends.
};

/// The scores of one cue under one window.
struct WindowScores {
    cv::Mat1f scores;       ///< Signed.
    cv::Mat1f surroundings; ///< Coarser than the scores, as are the gains.
    cv::Mat1f gains;        ///< Score per unit of the cue.
    std::vector<cv::Point> peaks;
};

/// Traces the area round each peak, the highest first.
std::vector<Sighting> traceSightings(const Cue& cue, const WindowScores& window, cv::Size picture,
                                     const Progress& progress);

} // namespace pickglass::defects
