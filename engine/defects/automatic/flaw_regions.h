#pragma once

#include "engine/defects/automatic/sighting.h"
#include "engine/defects/inspection.h"

namespace pickglass::defects {

/// Merges sightings into flaws. Many windows see each flaw, most of them blurred, so the strongest draws it, and
/// another counts only for what it sees beyond that. Those below `threshold` show in the scores alone.
Detection drawFlaws(const std::vector<Sighting>& sightings, cv::Size picture, float threshold,
                    const Progress& progress);

} // namespace pickglass::defects
