#pragma once

#include <opencv2/core/mat.hpp>

#include <cstdint>

namespace pickglass::synthetic {

enum class Design { Twill, Gingham, Houndstooth, Dots, Stripes };
enum class Flaw { None, Hole, Stain, BrokenEnd, ThickBar, Knot, DyeSpot };

struct ClothRecipe {
    cv::Size size{320, 256};
    Design design = Design::Gingham;
    Flaw flaw = Flaw::None;
    cv::Size2d repeat{26.4, 23.7}; ///< In pixels. Fractional, as real repeats are.
    double sag = 1.2;              ///< How far the threads wander, in pixels.
    cv::Vec3f ground{0.90F, 0.88F, 0.82F};
    cv::Vec3f figure{0.16F, 0.25F, 0.45F};
    std::uint64_t seed = 1;
};

struct Cloth {
    cv::Mat picture; ///< 8-bit RGB.
    cv::Mat1b truth; ///< The mask of the flaw.
};

/// Draws cloth with a known flaw. One recipe gives one picture.
Cloth weaveCloth(const ClothRecipe& recipe);

} // namespace pickglass::synthetic
