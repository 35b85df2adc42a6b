#pragma once

#include <vector>

/// The four-point system of ASTM D5430. Lengths are in millimetres.
namespace pickglass::rolls {

struct Span {
    double from = 0;
    double to = 0;

    [[nodiscard]] double length() const { return to - from; }
    [[nodiscard]] double middle() const { return (from + to) / 2; }
    bool operator==(const Span&) const = default;
};

enum class Units { Metric, Imperial };
enum class HoleRule { BySize, AlwaysFour };

struct Rules {
    Units units = Units::Metric;
    HoleRule holes = HoleRule::BySize;

    /// A running metre or yard.
    [[nodiscard]] double unitLength() const { return units == Units::Metric ? 1000 : 914.4; }
};

struct ScoredFlaw {
    Span along;
    double size = 0; ///< Its length in whichever direction it runs.
    bool isHole = false;
};

struct Points {
    std::vector<int> ofFlaws; ///< Before any metre is limited to four.
    std::vector<int> ofUnits; ///< Of each running metre or yard.
    int total = 0;
};

/// A flaw scores in the metre that holds its middle. One that runs on for more than a metre is cut into metres from
/// its start, and each scores like a flaw of its own; so 20 m is 80 points wherever it starts.
Points countPoints(const std::vector<ScoredFlaw>& flaws, double rollLength, Rules rules);

/// Per 100 m² or 100 yd².
double pointsPerHundred(int points, double squareMm, Rules rules);

} // namespace pickglass::rolls
