#pragma once

#include "engine/core/progress.h"
#include "engine/core/scale.h"

#include <opencv2/core/mat.hpp>

#include <QString>

#include <vector>

/// The lab's reference photographs, in named series of one for each grade. They belong to no project.
namespace pickglass::pilling::references {

/// All are kept at this scale.
constexpr Scale scale{12};

struct Reference {
    QString series;
    double grade = 0;
    QString path;
};

/// By series, and then from the worst grade up.
std::vector<Reference> all();
QString pathOf(const QString& series, double grade);
/// As a file for `pathOf`.
QByteArray encode(const cv::Mat& picture, Scale pictureScale);

} // namespace pickglass::pilling::references
