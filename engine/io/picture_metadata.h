#pragma once

#include "engine/core/scale.h"

#include <QByteArray>

#include <optional>

namespace pickglass::io {

struct PictureMetadata {
    int orientation = 1;        ///< As in EXIF, 1 to 8.
    std::optional<Scale> scale; ///< Only a scanner's resolution: a camera's or a screen's says nothing of the cloth.
};

/// Missing or damaged metadata gives the defaults.
PictureMetadata readMetadata(const QByteArray& file);

} // namespace pickglass::io
