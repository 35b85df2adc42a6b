#pragma once

#include "engine/motifs/bands/band_statistics.h"
#include "engine/motifs/bands/nsga2.h"

namespace pickglass::motifs {

/// For each band, the scatter between edge pixels and the others, and the scatter within the two.
struct EdgeScatter {
    std::vector<double> between;
    std::vector<double> within;
};

/// Against one edge map for all candidates, from bands across the spectrum, so that their scores can be compared.
EdgeScatter measureEdgeScatter(const Cube& cube, const BandStatistics& statistics, const cv::Mat1b& counted,
                               const Progress& progress = {});

/// The Pareto front with its Fisher scores, in the cube's own band numbers.
std::vector<Candidate> selectBands(const BandStatistics& statistics, const EdgeScatter& scatter,
                                   const SearchOptions& options, const Progress& progress = {},
                                   const FrontWatcher& watch = {});

} // namespace pickglass::motifs
