#pragma once

#include "engine/core/parameters.h"

namespace pickglass::motifs {

enum class Method { Automatic, Eomobs };
enum class Distance { L1, Euclidean, SpectralAngle };
enum class Equalisation { Off, On };

struct SearchOptions {
    std::optional<int> bandCount; ///< Otherwise the virtual dimensionality.
    int population = 100;
    int generations = 100;
    int seed = 1;

    bool operator==(const SearchOptions&) const = default;
};

struct EdgeOptions {
    Equalisation equalisation = Equalisation::Off;
    int smoothing = 75; ///< The bilateral filter's range sigma, of 255.
    Distance distance = Distance::L1;

    bool operator==(const EdgeOptions&) const = default;
};

struct SegmentationOptions {
    Method method = Method::Automatic;
    int sensitivity = 50;
    int smallestArea = 200;
    SearchOptions search;
    EdgeOptions edges;
};

Parameters parametersOf(SegmentationOptions& options);

} // namespace pickglass::motifs
