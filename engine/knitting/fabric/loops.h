#pragma once

#include "engine/core/progress.h"
#include "engine/knitting/chart/chart.h"
#include "engine/knitting/fabric/look.h"

#include <vector>

/// A chart knitted on imaginary needles. Lengths are in wales, from the chart's top left corner.
namespace pickglass::knitting {

/// Where a new loop is drawn through all that its needle held. There is a place for one in each cell.
struct Knot {
    cv::Point2f at;
    cv::Point2f up{0, -1}; ///< Along the wale.
    float height = 0;      ///< Towards the viewer.
    float width = 1;       ///< Under 1 where its neighbours crowd it.
    float face = 1;        ///< 1 where the loop is drawn towards the viewer, -1 for a purl.
    bool isOpen = true;    ///< No knitted loop holds its feet together, as above an eyelet.
};

struct Loop {
    static constexpr int noKnot = -1;

    int foot = noKnot; ///< A tuck has none, nor has the yarn laid on an empty needle.
    int head = noKnot;
    cv::Point cell;     ///< In the grid of knots.
    float layer = 0;    ///< Above or below the other loops that it meets.
    float crossing = 0; ///< 1 for the upper half of a cable, -1 for the lower.
    std::uint8_t yarn = 0;

    /// The knot that the course's yarn passes.
    [[nodiscard]] int anchor() const { return foot == noKnot ? head : foot; }
};

struct LoopedFabric {
    static constexpr int margin = 2; ///< Plain stitches on each side of the chart.

    cv::Size grid;
    std::vector<Knot> knots;
    std::vector<Loop> loops; ///< Course by course from the bottom, each from the left.
};

/// Which loop passes through which, with every knot at its place in the grid. Takes faulty charts too.
LoopedFabric knitLoops(const Chart& chart, float courseHeight);

/// Lets the loops pull on each other while the edges are held: wales lean, eyelets open and ribs stand out.
void relax(LoopedFabric& fabric, const Drape& drape, cv::RNG& random, const Progress& progress);

} // namespace pickglass::knitting
