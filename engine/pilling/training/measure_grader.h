#pragma once

#include "engine/pilling/estimate.h"
#include "engine/pilling/pills/pill_field.h"
#include "engine/pilling/pills/relief.h"
#include "engine/pilling/published/feature_space.h"
#include "engine/pilling/published/pca_network.h"

#include <QStringList>

namespace pickglass::pilling {

/// All that the default trained grader sees of a photograph.
struct Measures {
    /// In pixels a millimetre. Through two stages of 5 × 5 the network then sees 3 mm and 6 mm.
    static constexpr std::array networkScales{3.0, 1.5};

    Estimate builtIn;
    cv::Mat1f figures;                                 ///< One row, each scaled so that 1 is a plain difference.
    std::array<cv::Mat, networkScales.size()> patches; ///< Of the relief.

    static Measures of(const PillField& field, const Relief& relief);
};

/// Corrects the built-in grade by ridge regression on the pill measures and the PCA network's features. How much
/// weight each gets, if any, is settled by holding out groups of the training photographs.
struct MeasureGrader {
    std::array<PcaNetwork, Measures::networkScales.size()> networks;
    FeatureSpace textureSpace;
    cv::Mat1f textureWeights; ///< Empty if the network did not help.
    cv::Mat1f figureWeights;
    cv::Mat1f lowestFigures; ///< The range that was trained on.
    cv::Mat1f highestFigures;

    /// Takes a grade and a group, such as its fabric, for each photograph.
    static MeasureGrader train(const std::vector<Measures>& photographs, const std::vector<double>& grades,
                               const QStringList& groups, const Progress& progress);
    [[nodiscard]] Estimate grade(const Measures& measures) const;
};

} // namespace pickglass::pilling
