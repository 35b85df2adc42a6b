#pragma once

#include "engine/core/progress.h"

#include <opencv2/core/mat.hpp>

#include <QStringList>

namespace pickglass::io {

/// The class number of each pixel, upright; a mask that knows no classes gives 0 and 1. docs/ground-truth.md lists the
/// forms. Errors give the cause without the file's name.
cv::Mat1b decodeMask(const QByteArray& file, const Progress& progress = {});

/// Lays the masks of one picture over one another. Refuses a mask of another size; errors name its file.
cv::Mat1b readMasks(const QStringList& paths, cv::Size picture, const Progress& progress = {});

/// The class numbers that occur in a mask, without 0.
std::vector<int> classesIn(const cv::Mat1b& mask);

} // namespace pickglass::io
