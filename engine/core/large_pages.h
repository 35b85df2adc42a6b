#pragma once

namespace pickglass {

/// Spares the analyses most of their page faults, which otherwise take a third of the time on a cube.
/// Every program calls it once, at its start.
void useLargePages();

} // namespace pickglass
