#pragma once

#include "engine/tensors/wire.h"

namespace pickglass::networks {

/// Answers one request after another, until `source` or `sink` throws. A request that fails is answered with the cause.
[[noreturn]] void serve(const tensors::ByteSource& source, const tensors::ByteSink& sink);

} // namespace pickglass::networks
