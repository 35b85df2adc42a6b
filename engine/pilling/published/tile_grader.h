#pragma once

#include "engine/pilling/estimate.h"
#include "engine/pilling/published/classifiers/classifier.h"
#include "engine/pilling/published/pca_network.h"

namespace pickglass::pilling {

using Tiles = std::vector<cv::Mat>;

/// The paper's tiles, 320 × 240 pixels at 225 dpi, from all over the rubbed area. They overlap by a half.
Tiles tilesOf(const cv::Mat& picture, const Site& site);

struct TileOptions {
    int patchSide = 5;
    int blocks = 1; ///< Along each side of a tile.
    ClassifierOptions classifier;
};

/// The published method, DPCANN. A specimen's score is the mean of its tiles' grades.
struct TileGrader {
    PcaNetwork network;
    int blocks = 1;
    Classifier classifier;

    /// Takes a grade for each tile.
    static TileGrader train(const Tiles& tiles, const std::vector<double>& grades, const TileOptions& options,
                            const Progress& progress);
    [[nodiscard]] Estimate grade(const Tiles& tiles, const Progress& progress) const;
};

} // namespace pickglass::pilling
