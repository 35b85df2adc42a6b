#pragma once

#include "engine/motifs/automatic/ground_model.h"

namespace pickglass::motifs {

/// For damask, whose motifs have the ground's dye and differ in sheen and weave. What is lighter or darker than its
/// surroundings teaches a linear discriminant on brightness and grain, which then redraws it, several times over.
/// With strokes on a motif, it learns from those instead, and from the colours of `logs` too.
/// Returns how like a motif each pixel is, from 0 to 1, or nothing if the cloth does not fall into two kinds.
cv::Mat1f motifsBySheen(const cv::Mat1f& logBrightness, const Layers& logs, const Knowledge& known,
                        const Progress& progress);

} // namespace pickglass::motifs
