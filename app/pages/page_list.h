#pragma once

#include "app/workspace/analysis_page.h"

namespace pickglass {

/// Every analysis that the window offers, in the order of its tabs.
std::vector<PageKind> pageKinds();

} // namespace pickglass
