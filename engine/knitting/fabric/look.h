#pragma once

#include <opencv2/core.hpp>

#include <cstdint>

namespace pickglass::knitting {

/// How a fabric hangs. Lengths are in wales.
struct Drape {
    float courseHeight = 0.78F;
    float slackAcross = 0.75F; ///< A stitch's width at rest, as a share of its width as stretched out.
    float slackAlong = 0.75F;
    float foldAcross = 0.3F; ///< How much of that is lost where a knit wale meets a purl wale.
    float foldAlong = 0.25F;
    float relief = 0.25F;      ///< How far ribs and ridges stand out.
    float eyeletSize = 1.0F;   ///< The yarn that an empty needle takes.
    float floatLength = 0.75F; ///< What each missed needle adds to the yarn that passes it.
    float heldStretch = 0.4F;  ///< What each course adds to a loop that is held through it.
    float stiffness = 0.3F;    ///< Of a wale against bending.
    float unevenness = 0.025F;
};

/// The yarn, and the shape that it gives a loop.
struct YarnLook {
    float radius = 0.19F;
    float loopWidth = 0.31F;  ///< From the middle of a loop to a leg, at its widest.
    float footWidth = 0.13F;  ///< The same at its narrowest.
    float headHeight = 0.32F; ///< In courses, above the place where the next loop passes through.
    float legGap = 0.2F;      ///< In courses, from that place to where a leg lies fully in front.
    float depth = 0.2F;       ///< Of a leg before the middle of the fabric, and of a head behind it.
    float lean = 0.02F;       ///< Twist makes one leg more upright than the other.
    float plyPitch = 0.7F;    ///< Negative for the other direction of twist.
    float plyContrast = 0.12F;
    float mottle = 0.04F;
    float sheen = 0.2F;
    float streaks = 0.08F; ///< Of single fibres.
    float fuzz = 0.3F;
    float translucency = 0.15F; ///< How much darker it is where little yarn lies behind.
};

struct Lighting {
    cv::Vec3f direction{-0.25F, -0.45F, 0.86F}; ///< Towards the lamp; y points down.
    float directShare = 0.45F;
    float occlusion = 1.3F; ///< How dark the hollows are. Pale yarn lights its own.
    float castShadow = 0.5F;
    float sidelight = 0.1F;                  ///< How much lighter upright fibres are than level ones.
    cv::Vec3f backdrop{0.16F, 0.15F, 0.15F}; ///< RGB.
    float backdropShadow = 0.5F;
};

/// The defaults suit a preview.
struct Look {
    Drape drape;
    YarnLook yarn;
    Lighting lighting;
    std::uint64_t seed = 1;
};

/// One of the many ways in which a swatch of this colour may be knitted, stretched and lit.
Look randomLook(cv::RNG& random, const cv::Vec3b& yarnColour);

cv::Vec3b randomYarnColour(cv::RNG& random);

} // namespace pickglass::knitting
