#pragma once

#include "engine/knitting/chart/chart.h"

#include <opencv2/core.hpp>

#include <span>

namespace pickglass::knitting {

/// A valid single-yarn chart: lace, cables, knit and purl, tucks or misses, from the face or from behind. About half
/// are made from pieces of `designs`, if any are given.
Chart randomChart(cv::Size size, cv::RNG& random, std::span<const Chart> designs = {});

/// The same stitches in two to four yarns of random colours, laid out in stripes or shapes.
Chart inSeveralYarns(Chart chart, cv::RNG& random);

} // namespace pickglass::knitting
