#pragma once

#include <QString>

#include <vector>

namespace pickglass::io {

struct GradedPhotograph {
    QString path;
    QString name; ///< Without the folders above the table.
    double grade = 0;
    QString specimen;
    QString fabric;
};

/// From a table with the columns file, grade, and optionally specimen and fabric; or from a folder that has a folder
/// for each grade. Throws an Error that names the file, and the line at fault.
std::vector<GradedPhotograph> readGradedPhotographs(const QString& path);

} // namespace pickglass::io
