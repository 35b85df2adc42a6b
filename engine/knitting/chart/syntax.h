#pragma once

#include "engine/knitting/chart/chart.h"

/// What a single-yarn chart may hold. No syntax is known for several yarns.
namespace pickglass::knitting {

/// In wales. The other half is racked across it.
constexpr int widestCableHalf = 4;

/// Whether `neighbour` may lie at `offset` from `label`; x and y are from -1 to 1, and y = -1 is above.
/// The pairs allowed are those that occur in the 14,339 single-yarn charts of Sheng et al. (2025).
bool mayNeighbour(FrontLabel label, cv::Point offset, FrontLabel neighbour);

/// A run of X(R), and the run of X(L) on its right with which it changes places. In a faulty chart one may be empty.
struct Cable {
    int first = 0;
    int goingRight = 0;
    int goingLeft = 0;

    [[nodiscard]] int end() const { return first + goingRight + goingLeft; }
};
std::vector<Cable> cablesInRow(const Chart& chart, int y);

/// The needles by which each loop of a row moves to the right.
std::vector<int> travelsInRow(const Chart& chart, int y);

struct Fault {
    cv::Point cell;
    QString reason;
};

/// At most one for each cell, in knitting order. None makes the chart valid, which is not yet correct.
std::vector<Fault> faultsOf(const Chart& chart);

} // namespace pickglass::knitting
