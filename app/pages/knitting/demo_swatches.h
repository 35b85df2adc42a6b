#pragma once

#include "app/workspace/analysis_page.h"

namespace pickglass::knitting {

std::vector<DemoSpecimen> demoSwatches();

} // namespace pickglass::knitting
