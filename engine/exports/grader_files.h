#pragma once

#include "engine/io/graded_photographs.h"
#include "engine/pilling/options.h"
#include "engine/pilling/training/training.h"

namespace pickglass::pilling {

/// Throws an Error that names the file.
Grader readGrader(const QString& path);

/// From a table of labels or a folder of grades. `scale` goes before a scanner's own. Errors name the file at fault.
Grader trainFromFiles(const std::vector<io::GradedPhotograph>& photographs, std::optional<Scale> scale,
                      const GradingOptions& grading, const TrainingOptions& options, const Progress& progress);

} // namespace pickglass::pilling
