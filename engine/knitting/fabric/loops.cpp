#include "engine/knitting/fabric/loops.h"

#include "engine/knitting/chart/syntax.h"

#include <algorithm>
#include <utility>

namespace pickglass::knitting {
namespace {

class LoopKnitter {
public:
    LoopKnitter(const Chart& chart, float courseHeight) : chart_(chart) {
        const auto purls = std::ranges::count_if(chart.stitches(), knitsOnBackBed, &Stitch::instruction);
        ground_ = 2 * purls > std::ssize(chart.stitches()) ? Instruction::Purl : Instruction::Knit;
        fabric_.grid = chart.size() + cv::Size(2 * margin, 2 * margin);
        for (int y = -margin; y < chart.rows() + margin; ++y) {
            for (int x = -margin; x < chart.columns() + margin; ++x) {
                fabric_.knots.push_back({.at = cv::Point2f(x + 0.5F, (y + 1) * courseHeight)});
            }
        }
        needles_.resize(fabric_.grid.width);
    }

    LoopedFabric knit() && {
        for (int y = fabric_.grid.height - 1; y >= 0; --y) {
            for (int x = 0; x < fabric_.grid.width; ++x) {
                formLoop({x, y});
            }
            if (y >= margin && y - margin < chart_.rows()) {
                transfer(y - margin);
            }
        }
        std::erase_if(fabric_.loops, [](const Loop& loop) { return loop.head == Loop::noKnot; });
        return std::move(fabric_);
    }

private:
    static constexpr int margin = LoopedFabric::margin;

    void formLoop(cv::Point cell) {
        const cv::Point inChart = cell - cv::Point(margin, margin);
        const Stitch& nearest =
            chart_[{std::clamp(inChart.x, 0, chart_.columns() - 1), std::clamp(inChart.y, 0, chart_.rows() - 1)}];
        const Instruction instruction = chart_.bounds().contains(inChart) ? nearest.instruction : ground_;
        const int here = cell.y * fabric_.grid.width + cell.x;
        const bool isCastOn = cell.y == fabric_.grid.height - 1;
        Knot& knot = fabric_.knots[here];
        // A cable's instructions name no bed: it is knitted like the wale that it continues.
        const bool keepsBed = instruction == Instruction::Miss || instruction == Instruction::Tuck ||
                              instruction == Instruction::Stack || isCross(instruction);
        const float ownBed = knitsOnBackBed(instruction) ? -1 : 1;
        knot.face = keepsBed ? fabric_.knots[here + fabric_.grid.width].face : ownBed;
        if (instruction == Instruction::Miss) {
            return;
        }
        std::vector<int>& held = needles_[cell.x];
        Loop loop{.cell = cell, .yarn = nearest.yarn};
        if (instruction != Instruction::Tuck && (isCastOn || !held.empty())) {
            loop.foot = here;
            for (const int older : std::exchange(held, {})) {
                fabric_.loops[older].head = here;
                knot.isOpen = knot.isOpen && fabric_.loops[older].foot == Loop::noKnot;
            }
        } else if (!held.empty()) {
            loop.layer = -knot.face;
        }
        held.push_back(static_cast<int>(fabric_.loops.size()));
        fabric_.loops.push_back(loop);
    }

    void transfer(int y) {
        const std::vector<int> distances = travelsInRow(chart_, y);
        std::vector<std::pair<int, int>> arrivals;
        for (int x = 0; x < chart_.columns(); ++x) {
            if (distances[x] != 0) {
                for (const int loop : std::exchange(needles_[x + margin], {})) {
                    layOnTheWay(fabric_.loops[loop], {x, y}, distances[x]);
                    arrivals.emplace_back(x + margin + distances[x], loop);
                }
            }
        }
        for (const auto& [needle, loop] : arrivals) {
            needles_[needle].push_back(loop);
        }
    }

    void layOnTheWay(Loop& loop, cv::Point from, int distance) const {
        const Instruction instruction = chart_[from].instruction;
        if (isCross(instruction)) {
            loop.crossing = crossesOver(instruction) ? 1 : -1;
            return;
        }
        // The loop that comes to a needle last lies furthest from that bed's face.
        const cv::Point to = from + cv::Point(distance, 0);
        const bool comesFirst = chart_.bounds().contains(to) && chart_[to].instruction == Instruction::Stack;
        const bool meetsAnother = !chart_.bounds().contains(to) || moveOf(chart_[to].instruction) != distance;
        if (meetsAnother) {
            loop.layer = comesFirst == knitsOnBackBed(instruction) ? -1 : 1;
        }
    }

    const Chart& chart_;
    Instruction ground_;
    LoopedFabric fabric_;
    std::vector<std::vector<int>> needles_; ///< The loops that each holds.
};

} // namespace

LoopedFabric knitLoops(const Chart& chart, float courseHeight) {
    return LoopKnitter(chart, courseHeight).knit();
}

} // namespace pickglass::knitting
