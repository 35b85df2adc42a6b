#include "engine/rolls/four_point.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace pickglass::rolls {
namespace {

constexpr int mostPoints = 4;
/// Sizes are shown to a tenth of a millimetre, and one shown as 75.0 must score as 75.
constexpr double rounding = 0.05;

int pointsFor(double size, bool isHole, Rules rules) {
    const bool isMetric = rules.units == Units::Metric;
    if (isHole) {
        return rules.holes == HoleRule::BySize && size < (isMetric ? 25 : 25.4) + rounding ? 2 : mostPoints;
    }
    const auto limits = isMetric ? std::array{75.0, 150.0, 230.0} : std::array{76.2, 152.4, 228.6};
    return 1 + static_cast<int>(std::ranges::count_if(limits, [&](double limit) { return size >= limit + rounding; }));
}

} // namespace

Points countPoints(const std::vector<ScoredFlaw>& flaws, double rollLength, Rules rules) {
    const double unit = rules.unitLength();
    const auto unitsIn = [&](double length) { return std::max(1, static_cast<int>(std::ceil((length - 1) / unit))); };
    Points points{{}, std::vector<int>(unitsIn(rollLength)), 0};
    for (const ScoredFlaw& flaw : flaws) {
        int& own = points.ofFlaws.emplace_back();
        const int pieces = unitsIn(flaw.along.length());
        for (int index = 0; index < pieces; ++index) {
            const double from = flaw.along.from + index * unit;
            const Span piece{from, std::min(flaw.along.to, from + unit)};
            const int worth = pointsFor(pieces == 1 ? flaw.size : piece.length(), flaw.isHole, rules);
            const int place = static_cast<int>(piece.middle() / unit);
            int& ofUnit = points.ofUnits[std::clamp(place, 0, unitsIn(rollLength) - 1)];
            ofUnit = std::min(mostPoints, ofUnit + worth);
            own += worth;
        }
    }
    points.total = std::reduce(points.ofUnits.begin(), points.ofUnits.end());
    return points;
}

double pointsPerHundred(int points, double squareMm, Rules rules) {
    return 100.0 * points * rules.unitLength() * rules.unitLength() / squareMm;
}

} // namespace pickglass::rolls
