#pragma once

#include "engine/project/sample.h"

namespace pickglass {

struct SampleTable {
    std::vector<Sample> samples;
    QStringList ignoredHeadings;
};

/// Reads a table of samples, all or none. One with the name of a `known` sample is that sample, with the table's
/// filled cells laid over it. Errors give the line and column, but not the file's name.
SampleTable readSampleTable(const QString& path, const std::vector<Sample>& known = {});

} // namespace pickglass
