#pragma once

#include "engine/core/pixel_budget.h"
#include "engine/io/picture_reader.h"

namespace pickglass::io {

/// A photograph that is read only once the batch has the memory to analyse it, and holds that share while it lives.
struct ClaimedPhotograph : Photograph {
    /// `dpi` goes before the file's own scale. `weight` is the share of its pixels that the analysis works on.
    ClaimedPhotograph(const QString& path, std::optional<double> dpi, const Progress& progress, double weight = 1);

private:
    std::optional<PixelClaim> claim_;
};

} // namespace pickglass::io
