#pragma once

#include "engine/defects/automatic/sighting.h"

namespace pickglass::defects {

/// Tries windows of every width and height in powers of two, so that specks, stains, warp and weft faults each meet
/// one of their own shape. All the windows together cost four passes over a cue.
std::vector<Sighting> scanWindows(const Cues& cues, const cv::Mat1b& cloth, const Progress& progress);

} // namespace pickglass::defects
