#pragma once

#include "engine/core/cube.h"
#include "engine/io/capture_files.h"

namespace pickglass::io {

constexpr int smallestCubeSide = 16;

/// What a person says of a cube.
struct CubeAdjustments {
    int quarterTurns = 0;          ///< Clockwise, beyond what the camera needs.
    std::optional<cv::Rect> panel; ///< In the upright picture.
};

/// The values in the cube, from its header alone.
qint64 countValues(const CaptureFiles& files);

/// Errors give the cause, and name a file only if it is a reference.
Cube readCube(const CaptureFiles& files, const CubeAdjustments& adjustments = {}, const Progress& progress = {});

/// What the user should know of how it was read.
QStringList warningsAbout(const Cube& cube);

} // namespace pickglass::io
