#pragma once

#include "engine/core/progress.h"

#include <QtGlobal>

namespace pickglass {

/// The photograph that counts as much as a cube of so many values. Two Specim IQ captures do not fit side by side.
constexpr qint64 pixelsLike(qint64 cubeValues) {
    return cubeValues / 4;
}

/// A share of the pixels that all tasks together may have in hand. Small photographs run side by side; a large one
/// waits its turn and then gets every thread. So a batch needs little more memory than its largest photograph.
class PixelClaim {
public:
    PixelClaim(qint64 pixels, const Progress& progress);
    ~PixelClaim();
    Q_DISABLE_COPY_MOVE(PixelClaim)

private:
    int kilopixels_;
};

} // namespace pickglass
