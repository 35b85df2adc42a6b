#pragma once

#include "engine/core/cube.h"

#include <array>

/// Upright 8-bit pictures of a cube.
namespace pickglass {

/// sRGB, as the cloth looks in white light. A cube that does not span what the eye sees gets false colour.
cv::Mat trueColour(const Cube& cube, const Progress& progress = {});

/// Red, green and blue from these bands, each stretched by itself.
cv::Mat falseColour(const Cube& cube, const std::array<int, 3>& bands);
/// The longest, middle and shortest of its usable bands, short of the noisy ends.
std::array<int, 3> spreadBands(const Cube& cube);

/// Stretched so that all but the darkest and brightest half per cent of it can be told apart.
cv::Mat1b stretched(const cv::Mat1f& plane);

} // namespace pickglass
