#pragma once

#include "engine/core/cube.h"

namespace pickglass::motifs {

/// Of some of a cube's bands, over some of its pixels. Everything is indexed by place in `bands`.
struct BandStatistics {
    Bands bands;
    double pixels = 0;
    cv::Mat1d mean; ///< A column.
    cv::Mat1d covariance;
    std::vector<double> entropy; ///< In nats, of 256 bins from 0 to 1.
};

/// `counted` is a mask that lies as the planes do. The result does not depend on the number of threads.
BandStatistics measureBands(const Cube& cube, const Bands& bands, const cv::Mat1b& counted,
                            const Progress& progress = {});

/// By the test of Harsanyi, Farrand and Chang, at a false-alarm rate of 1 in 10,000.
int virtualDimensionality(const BandStatistics& statistics);

/// The joint spectral-spatial similarity of each pair of bands: the mean of its two directions.
cv::Mat1d jointSimilarity(const BandStatistics& statistics);

} // namespace pickglass::motifs
