#pragma once

#include "engine/grades/test_plan.h"

/// The test plans of this computer: the built-in ones, as the lab has edited them, and its own.
namespace pickglass::pilling::plans {

std::vector<grades::TestPlan> all();
/// Replaces the plan of the same method.
void save(const grades::TestPlan& plan);

} // namespace pickglass::pilling::plans
