#pragma once

#include "engine/pilling/training/training.h"

namespace pickglass::pilling {

/// A grey sheet with a column for each filter. Its rows are the first stage's filters, their responses to the shot,
/// the second stage's filters, and its codes. With an empty shot it has the filters alone.
cv::Mat networkPicture(const Model& model, const Shot& shot, const Progress& progress);

} // namespace pickglass::pilling
