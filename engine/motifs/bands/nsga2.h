#pragma once

#include "engine/core/cube.h"
#include "engine/motifs/options.h"

namespace pickglass::motifs {

/// A set of bands and its two objectives, both to be small.
struct Candidate {
    Bands bands;
    double inverseEntropy = 0;
    double similarity = 0;
    double fisherScore = 0;

    bool operator==(const Candidate&) const = default;
};

struct SearchProblem {
    std::vector<double> entropy;
    cv::Mat1d similarity;
    int setSize = 0;

    [[nodiscard]] Candidate evaluate(Bands bands) const;
};

/// Gets the front so far.
using FrontWatcher = std::function<void(const std::vector<Candidate>&)>;

/// Those that no other beats in both objectives, by rising inverse entropy. Of equals, one is kept.
std::vector<Candidate> undominated(std::vector<Candidate> candidates);

/// NSGA-II with partially mapped crossover. Returns its archive: the front of all sets that it ever tried.
std::vector<Candidate> searchFront(const SearchProblem& problem, const SearchOptions& options,
                                   const Progress& progress = {}, const FrontWatcher& watch = {});

} // namespace pickglass::motifs
