#pragma once

#include "engine/pilling/site/site.h"

#include <QString>

namespace pickglass::pilling {

/// A reason to trust a grade less. Runs store these by number.
enum class Doubt { OutOfFocus, TooDark, TooBright, Coarse, SmallArea, Unfamiliar, MayBeMottle };

QString describe(Doubt doubt);

/// What is wrong with the photograph itself.
std::vector<Doubt> checkPhotograph(const cv::Mat& picture, const Site& site);

} // namespace pickglass::pilling
