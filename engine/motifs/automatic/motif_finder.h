#pragma once

#include "engine/core/cube.h"
#include "engine/motifs/automatic/ground_model.h"

namespace pickglass::motifs {

/// The slow part of the default method. Its pictures lie as the cube's planes do, and are smaller for a large cube.
struct Evidence {
    Departure departure;
    cv::Mat1f sheen; ///< Only where colour explains too little.
};

/// Every usable band joins the selected band nearest to it, so the selection sets where the spectrum is cut.
Evidence weighEvidence(const Cube& cube, const Bands& usable, const Bands& selected, const Knowledge& known,
                       const Progress& progress);

cv::Mat1b drawMotifs(const Evidence& evidence, const Knowledge& known, int sensitivity);

} // namespace pickglass::motifs
