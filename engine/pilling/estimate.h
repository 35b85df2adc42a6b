#pragma once

#include "engine/pilling/site/doubts.h"

#include <cmath>

namespace pickglass::pilling {

/// What a grader makes of a specimen.
struct Estimate {
    double score = 5;
    double deviation = 0; ///< Of its errors on cloth that it had not seen.
    std::vector<Doubt> doubts;

    /// Half the width of the range in which a person's grade should lie four times in five. Each doubt widens it.
    [[nodiscard]] double uncertainty() const {
        constexpr double fourInFive = 1.28;
        constexpr double deviationOfDoubt = 0.6;
        return fourInFive * std::hypot(deviation, deviationOfDoubt * std::sqrt(doubts.size()));
    }
};

} // namespace pickglass::pilling
