#pragma once

#include <opencv2/core/types.hpp>

#include <array>
#include <vector>

namespace pickglass::pilling {

struct Pill {
    std::vector<cv::Point> outline; ///< With its shadow, in pixels of the picture.
    double squareMm = 0;
    double contrast = 0;  ///< As a share of the cloth's brightness.
    double certainty = 1; ///< From 0 for one that might be the cloth's own grain, to 2 for one beyond doubt.
    double energy = 0;    ///< What it adds to the variance of the relief, times mm².

    [[nodiscard]] cv::Rect bounds() const;
    [[nodiscard]] double diameterMm() const;
};

/// The pills of a rubbed area, and what else a grade is made from.
struct PillField {
    /// The upper ends of the size classes but the last, in mm.
    static constexpr std::array sizeClasses{1.5, 2.0, 3.0, 4.0};

    std::vector<Pill> pills;
    double squareMm = 1;
    double groundUnevenness = 0; ///< Of the relief between the pills, which has the fuzz and the pills that merge.
    double rubbedOverRim = 1;
    double lopsidedness = 0; ///< How surely bright sides and shadows face one way, in standard errors.
    double clothContrast = 0;

    [[nodiscard]] double perSquareCm() const;
    [[nodiscard]] double coveredShare() const;
    [[nodiscard]] double meanContrast() const;
    [[nodiscard]] double medianDiameterMm() const;
    [[nodiscard]] std::array<int, sizeClasses.size() + 1> countsBySize() const;
    /// The standard deviation of the whole relief.
    [[nodiscard]] double unevenness() const;
};

} // namespace pickglass::pilling
