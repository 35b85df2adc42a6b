#pragma once

#include "engine/core/cube.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

/// 16-bit planes as BIL, in `stem`.raw and .hdr. Returns the header's path.
QString writeCounts(const Scratch& scratch, const QString& stem, const std::vector<cv::Mat1w>& planes,
                    const QString& moreHeader = {});

/// A Specim IQ folder whose corrected cube is `cube`: on its side, with a dark of 240, and a white of half the exposure
/// that differs from sample to sample. Returns the folder's path.
QString writeIqCapture(const Scratch& scratch, const QString& folder, const Cube& cube);

} // namespace pickglass::test
