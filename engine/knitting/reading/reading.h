#pragma once

#include "engine/core/parameters.h"
#include "engine/knitting/chart/chart.h"
#include "engine/knitting/learning/networks.h"

#include <QStringList>

/// From a photograph to a chart. The paper's four scenarios are `Stages::FrontOnly`, an unknown yarn type, a known one,
/// and `completeChart` on a person's chart.
namespace pickglass::knitting {

enum class KnownYarns { Unknown, Single, Multiple };
enum class Stages { Both, FrontOnly };

struct ReadingOptions {
    KnownYarns yarns = KnownYarns::Unknown; ///< If unknown, the colours decide.
    std::optional<int> yarnCount;
    Stages stages = Stages::Both; ///< With `FrontOnly`, the complete labels are those that the rules imply.
};

Parameters parametersOf(ReadingOptions& options);

/// `swatch` is rectified and shows just the stitches of `grid`, which is wales by courses. The chart has a confidence
/// and a yarn for each cell, and is valid if it has a single yarn. Throws an Error if the helper is missing or dies.
Chart chartOfSwatch(const cv::Mat& swatch, cv::Size grid, const ReadingOptions& options, Networks& networks,
                    const Progress& progress = {});

/// Stage two alone: the same chart, with the complete labels that the network gives for its front labels and yarn type.
Chart completeChart(Chart chart, Networks& networks, const Progress& progress = {});

/// Reasons to doubt a chart that was read from a swatch of this many pixels. A sentence each.
QStringList doubtsAbout(const Chart& chart, cv::Size swatch);

} // namespace pickglass::knitting
