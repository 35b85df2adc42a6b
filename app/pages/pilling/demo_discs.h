#pragma once

#include "app/workspace/analysis_page.h"
#include "engine/project/grading_session.h"

namespace pickglass::pilling {

/// An untested disc, and two specimens at three stages. Their names fit the usual pattern.
std::vector<DemoSpecimen> demoDiscs();
GradingSession demoSession();

} // namespace pickglass::pilling
