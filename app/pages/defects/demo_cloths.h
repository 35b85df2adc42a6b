#pragma once

#include "app/workspace/analysis_page.h"

namespace pickglass::defects {

std::vector<DemoSpecimen> demoCloths();

} // namespace pickglass::defects
