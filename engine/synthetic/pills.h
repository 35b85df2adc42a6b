#pragma once

#include "engine/core/scale.h"

#include <opencv2/core/mat.hpp>

#include <cstdint>
#include <vector>

namespace pickglass::synthetic {

struct PillRecipe {
    double perSquareCm = 0.5;
    double diameterMm = 1.6;   ///< Typical; single pills vary by a third.
    double lightDegrees = 180; ///< Where the light comes from, clockwise from the right.
    std::uint64_t seed = 1;

    /// As many pills as make a specimen look roughly like this grade. No standard says how many that is.
    static PillRecipe forGrade(double grade, std::uint64_t seed = 1);
};

/// Draws pills of the cloth's own colour, each with its bright side and shadow, on an 8-bit picture. They lie in
/// `area`, or anywhere if that is empty. Returns their centres.
std::vector<cv::Point2f> addPills(cv::Mat& picture, Scale scale, const PillRecipe& recipe, const cv::Mat1b& area = {});

/// Plain cloth with a weave and uneven yarn, as 8-bit RGB.
cv::Mat plainCloth(cv::Size size, Scale scale, const cv::Vec3f& dye, std::uint64_t seed = 1);

struct PilledDisc {
    cv::Mat picture;
    std::vector<cv::Point2f> pills;
};

/// A Martindale disc of 140 mm on paper, with pills in the middle 90 mm and a pen mark beside it.
PilledDisc pilledDisc(Scale scale, const cv::Vec3f& dye, const PillRecipe& recipe);

} // namespace pickglass::synthetic
