#pragma once

#include "engine/defects/automatic/cues.h"

namespace pickglass::defects {

/// How one kind of cue is judged. docs/defects.md says on which pictures these were set.
struct Standard {
    float threshold = 0;    ///< In standard deviations of the same window elsewhere on the cloth.
    float smallPenalty = 0; ///< The share by which that rises for the smallest window, whose noise is least normal.
    float noiseFloor = 0;   ///< In the cue's units: keeps what no eye could see on flawless cloth from counting.
    float floorGrowth = 1;  ///< For each doubling of the window, since light varies more over greater distances.
    float surroundings = 0; ///< How many times coarser than the window they are sampled.
    int fewestHalvings = 0; ///< Across and down together.
    float rising = 1;       ///< The weight of values above their surroundings.
    float falling = 1;
};

inline Standard standardFor(CueKind kind) {
    switch (kind) {
    case CueKind::Tone: // Light specks are often no more than a glint on a thread.
        return {.threshold = 5.4F,
                .smallPenalty = 0.21F,
                .noiseFloor = 0.0036F,
                .floorGrowth = 1.3F,
                .surroundings = 2.5F,
                .rising = 0.8F};
    case CueKind::PatternTone:
        return {.threshold = 6, .smallPenalty = 0.6F, .noiseFloor = 0.0056F, .floorGrowth = 1.3F, .surroundings = 3};
    case CueKind::Colour:
        return {.threshold = 8, .smallPenalty = 0.3F, .noiseFloor = 0.004F, .surroundings = 2.5F, .fewestHalvings = 1};
    case CueKind::Fading:
        return {.threshold = 5.8F,
                .smallPenalty = 0.5F,
                .noiseFloor = 0.03F,
                .surroundings = 8,
                .fewestHalvings = 1,
                .rising = 0};
    case CueKind::Weaving:
        return {.threshold = 7,
                .smallPenalty = 0.3F,
                .noiseFloor = 0.04F,
                .surroundings = 4,
                .fewestHalvings = 2,
                .rising = 0};
    case CueKind::Roughness:
    case CueKind::PatternRoughness:
        return {.threshold = kind == CueKind::Roughness ? 6.6F : 7.3F,
                .smallPenalty = 0.4F,
                .noiseFloor = 0.04F,
                .surroundings = 6,
                .fewestHalvings = 2,
                .falling = 0};
    case CueKind::Unevenness:
    case CueKind::Disorder:
        return {.threshold = kind == CueKind::Unevenness ? 10 : 6.5F,
                .smallPenalty = 1,
                .noiseFloor = kind == CueKind::Unevenness ? 0.06F : 0.13F,
                .surroundings = 6,
                .fewestHalvings = 2,
                .falling = 0};
    }
    return {};
}

} // namespace pickglass::defects
