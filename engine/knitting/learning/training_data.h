#pragma once

#include "engine/knitting/chart/chart.h"

#include <opencv2/core/mat.hpp>

#include <QString>

#include <vector>

namespace pickglass::knitting {

struct LabelledSwatch {
    QString design;  ///< Swatches of one design are held out together.
    cv::Mat picture; ///< Shows just the chart's stitches, at any size. The completion network needs none.
    Chart chart;
};

struct TrainingData {
    std::vector<LabelledSwatch> swatches;
    std::vector<Chart> designs; ///< Charts without photographs, for the generator to draw on.
};

} // namespace pickglass::knitting
