#pragma once

#include "engine/core/cube.h"

namespace pickglass::io {

/// Writes these bands, upright, as 32-bit BSQ into `stem`.dat and `stem`.hdr. Invalid pixels are NaN. Nothing of the
/// source's header is passed on but the wavelengths, since it may say where the capture was made.
void writeCube(const QString& stem, const Cube& cube, const Bands& bands, const Progress& progress = {});

} // namespace pickglass::io
