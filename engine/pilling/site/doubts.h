#pragma once

#include "engine/pilling/site/site.h"

#include <QStringList>

namespace pickglass::pilling {

/// A reason to trust a grade less. Runs store these by number.
enum class Doubt { OutOfFocus, TooDark, TooBright, Coarse, SmallArea, Unfamiliar, MayBeMottle };

QString describe(Doubt doubt);
QStringList describeAll(const std::vector<Doubt>& doubts);
/// Only those that a better photograph would remove. They give away nothing about the grade.
QStringList flawsOfPhotograph(std::vector<Doubt> doubts);

/// What is wrong with the photograph itself.
std::vector<Doubt> checkPhotograph(const cv::Mat& picture, const Site& site);

} // namespace pickglass::pilling
