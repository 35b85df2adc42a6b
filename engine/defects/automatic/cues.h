#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <optional>
#include <vector>

namespace pickglass::defects {

enum class CueKind {
    Tone,             ///< Plain cloth is lighter or darker than round about.
    PatternTone,      ///< Patterned cloth is lighter or darker than on its other repeats.
    Colour,           ///< Of another hue.
    Fading,           ///< Falls where the pattern is weaker than it should be.
    Weaving,          ///< Falls where the weave of plain cloth is.
    Roughness,        ///< Rises with the fine grain that the weave does not explain.
    PatternRoughness, ///< Or, on patterned cloth, that the pattern does not either.

    Unevenness, ///< Likewise, in patches of a few threads.
    Disorder,   ///< Patterned cloth is uneven, rough and faded at once, though none of these need stand out alone.
};

/// One way in which cloth can differ from itself. On sound cloth the plane holds only lighting and noise.
struct Cue {
    CueKind kind;
    cv::Mat1f plane; ///< Covers the whole picture, at full or half size.
};

struct Cues {
    std::vector<Cue> all;
    std::optional<cv::Size2d> repeat; ///< Of the pattern, if the cloth has one.
};

/// Takes away what the cloth's own repeats and weave predict, and describes what is left.
Cues extractCues(const cv::Mat& picture, const cv::Mat1b& cloth, const Progress& progress);

} // namespace pickglass::defects
