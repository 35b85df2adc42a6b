#pragma once

#include "engine/pilling/grading.h"
#include "engine/synthetic/pills.h"

namespace pickglass::test {

constexpr Scale discScale{6};
inline const cv::Vec3f blueDye(0.25F, 0.35F, 0.6F);

inline synthetic::PilledDisc discOfGrade(double grade, std::uint64_t seed = 1, const cv::Vec3f& dye = blueDye) {
    return synthetic::pilledDisc(discScale, dye, synthetic::PillRecipe::forGrade(grade, seed));
}

/// One of the paper's tiles, at 225 dpi.
inline cv::Mat tileOfGrade(double grade, std::uint64_t seed) {
    cv::Mat tile = synthetic::plainCloth({320, 240}, Scale::fromDpi(225), blueDye, seed);
    addPills(tile, Scale::fromDpi(225), synthetic::PillRecipe::forGrade(grade, seed));
    return tile;
}

inline pilling::Grading graded(const cv::Mat& picture, const pilling::Setting& setting = {discScale}) {
    return gradePhotograph(picture, setting, nullptr, pilling::PillSearch::Always, {});
}

} // namespace pickglass::test
