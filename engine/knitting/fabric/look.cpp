#include "engine/knitting/fabric/look.h"

#include <algorithm>

namespace pickglass::knitting {
namespace {

Drape randomDrape(cv::RNG& random) {
    return {.courseHeight = random.uniform(0.58F, 0.95F),
            .slackAcross = random.uniform(0.55F, 0.95F),
            .slackAlong = random.uniform(0.5F, 0.9F),
            .foldAcross = random.uniform(0.0F, 0.55F),
            .foldAlong = random.uniform(0.0F, 0.35F),
            .relief = random.uniform(0.02F, 0.3F),
            .eyeletSize = random.uniform(0.8F, 1.3F),
            .floatLength = random.uniform(0.2F, 0.95F),
            .heldStretch = random.uniform(0.1F, 0.7F),
            .stiffness = random.uniform(0.15F, 0.7F),
            .unevenness = random.uniform(0.025F, 0.07F)};
}

YarnLook randomYarn(cv::RNG& random) {
    return {.radius = random.uniform(0.16F, 0.24F),
            .loopWidth = random.uniform(0.24F, 0.34F),
            .footWidth = random.uniform(0.12F, 0.21F),
            .headHeight = random.uniform(0.17F, 0.4F),
            .legGap = random.uniform(0.0F, 0.22F),
            .depth = random.uniform(0.1F, 0.22F),
            .lean = random.uniform(-0.07F, 0.07F),
            .plyPitch = random.uniform(0.45F, 1.2F) * (random.uniform(0, 2) == 0 ? -1.0F : 1.0F),
            .plyContrast = random.uniform(0.0F, 0.13F),
            .mottle = random.uniform(0.01F, 0.07F),
            .sheen = random.uniform(0.0F, 0.6F),
            .streaks = random.uniform(0.05F, 0.25F),
            .fuzz = random.uniform(0.2F, 0.8F),
            .translucency = random.uniform(0.0F, 0.6F)};
}

cv::Vec3f randomBackdrop(cv::RNG& random, const cv::Vec3f& yarn) {
    const float lightness = (yarn[0] + yarn[1] + yarn[2]) / 3;
    if (random.uniform(0, 5) < 1) {
        return cv::Vec3f(random.uniform(0.0F, 0.35F), random.uniform(0.0F, 0.15F), random.uniform(0.0F, 0.2F)) *
               lightness;
    }
    // A grey table about as light as the yarn, which takes on its colour: holes are then faint.
    const float tint = random.uniform(0.1F, 0.8F);
    return (cv::Vec3f::all(lightness * (1 - tint)) + yarn * tint) * random.uniform(0.55F, 1.25F);
}

} // namespace

Look randomLook(cv::RNG& random, const cv::Vec3b& yarnColour) {
    Look look{randomDrape(random), randomYarn(random), {}, random.next()};
    const cv::Vec3f towardsLamp(random.uniform(-0.6F, 0.6F), random.uniform(-0.8F, 0.5F), 1);
    look.lighting = {.direction = cv::normalize(towardsLamp),
                     .directShare = random.uniform(0.1F, 0.55F),
                     .occlusion = random.uniform(0.0F, 1.0F),
                     .castShadow = random.uniform(0.0F, 0.35F),
                     .sidelight = random.uniform(-0.08F, 0.3F),
                     .backdrop = randomBackdrop(random, cv::Vec3f(yarnColour) / 255),
                     .backdropShadow = random.uniform(0.1F, 0.6F)};
    if (random.uniform(0, 4) == 0) { // Light passes through pale yarn, so little shows but the gaps.
        look.lighting.directShare *= 0.4F;
        look.lighting.occlusion *= 0.35F;
        look.lighting.castShadow *= 0.3F;
        look.lighting.backdrop *= random.uniform(0.1F, 0.7F);
        look.lighting.sidelight *= 0.4F;
        look.yarn.streaks *= 0.4F;
        look.yarn.sheen *= 0.3F;
        look.yarn.plyContrast *= 0.4F;
        look.yarn.mottle *= 0.5F;
        look.yarn.radius = random.uniform(0.16F, 0.21F);
    }
    return look;
}

cv::Vec3b randomYarnColour(cv::RNG& random) {
    const cv::Vec3f hue(random.uniform(0.0F, 1.0F), random.uniform(0.0F, 1.0F), random.uniform(0.0F, 1.0F));
    const auto [lowest, highest] = std::ranges::minmax(hue.val);
    const cv::Vec3f pure = (hue - cv::Vec3f::all(lowest)) / (highest - lowest + 1e-6F);
    const float saturation = random.uniform(0.05F, 0.9F);
    return (pure * saturation + cv::Vec3f::all(1 - saturation)) * random.uniform(130.0F, 230.0F);
}

} // namespace pickglass::knitting
