#include "engine/pilling/pills/built_in_grade.h"

#include "engine/core/statistics.h"
#include "engine/grades/grade.h"

#include <algorithm>
#include <cmath>

namespace pickglass::pilling {
namespace {

// docs/figures.md says on what these were set.
constexpr double unevennessOfGradeOne = 0.0348;
constexpr double coverOfGradeThree = 0.025;
constexpr double heldOutDeviation = 0.55;

// A severity is how far down the scale a specimen is, from 0 to 1.

/// Each pill adds to the variance of the relief. That alone does not tell grade 1 from 1-2.
double severityByUnevenness(const PillField& field) {
    return std::min(0.92, std::pow(field.unevenness() / unevennessOfGradeOne, 2));
}

/// On smooth cloth, pills that are plain to see add little unevenness.
double severityByCover(const PillField& field) {
    const double odds = std::pow(field.coveredShare() / coverOfGradeThree, 1.3);
    return odds / (1 + odds);
}

/// Slubs and mottled yarn make cloth uneven too. Any of three signs shows that rubbing did: more distinct pills
/// than chance gives, shadows that all fall one way, or a rim that is smoother than the middle.
double beliefInPilling(const PillField& field) {
    double distinct = 0;
    for (const Pill& pill : field.pills) {
        distinct += pill.certainty;
    }
    const double byChance = 2.2 + field.squareMm / 450;
    const double againstPills = std::exp(-std::pow(distinct / byChance, 3));
    const double againstOtherSigns =
        (1 - rampBetween(3.5, 6, field.lopsidedness)) * (1 - rampBetween(1.03, 1.08, field.rubbedOverRim));
    const double anyPills = rampBetween(0, 3, static_cast<double>(field.pills.size()));
    return 1 - againstPills * (1 - anyPills * (1 - againstOtherSigns));
}

} // namespace

Estimate builtInGrade(const PillField& field) {
    const double belief = beliefInPilling(field);
    const double severity = std::max(severityByUnevenness(field), severityByCover(field));
    Estimate estimate{std::lerp(grades::best, grades::worst, belief * severity), heldOutDeviation};
    if (severity > 0.4 && belief < 0.85) {
        estimate.doubts.push_back(Doubt::MayBeMottle);
    } else if (field.clothContrast > 0.2) {
        estimate.doubts.push_back(Doubt::Unfamiliar);
    }
    return estimate;
}

} // namespace pickglass::pilling
