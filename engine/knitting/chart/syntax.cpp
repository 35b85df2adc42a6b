#include "engine/knitting/chart/syntax.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace pickglass::knitting {
namespace {

/// The neighbours that are knitted before a cell, or beside it. Each pair of cells is thereby looked at once.
const std::array<cv::Point, 4> earlierNeighbours{{{0, 1}, {-1, 0}, {-1, 1}, {1, 1}}};

bool isAmong(FrontLabel label, std::initializer_list<FrontLabel> labels) {
    return std::ranges::find(labels, label) != labels.end();
}

bool isForbiddenAbove(FrontLabel label, FrontLabel below) {
    using enum FrontLabel;
    switch (label) {
    case FK:
    case BK:
        return isAmong(below, {H, M});
    case H:
        return !isAmong(below, {H, VR, VL});
    case M:
        return isAmong(below, {H, VR, VL});
    case XR:
    case XL:
        return below == label;
    default:
        return isAmong(below, {XR, XL});
    }
}

bool isForbidden(FrontLabel label, cv::Point offset, FrontLabel earlier) {
    using enum FrontLabel;
    if (offset.x == 0) {
        return isForbiddenAbove(label, earlier);
    }
    if (offset.y == 0) {
        return (label == XR && isAmong(earlier, {H, M, VR})) || (label == XL && isAmong(earlier, {T, H, M, VR, VL})) ||
               (earlier == XR && isAmong(label, {T, H, M, VL})) || (earlier == XL && isAmong(label, {H, M, VL}));
    }
    if (offset.x < 0) {
        return (earlier == XR && isAmong(label, {T, H, VR, XL})) || (earlier == XL && isAmong(label, {H, VR}));
    }
    return (earlier == XL && isAmong(label, {T, H, VR, VL, XR})) || (earlier == XR && label == H);
}

QString reasonAgainst(FrontLabel label, cv::Point offset, FrontLabel earlier) {
    using enum FrontLabel;
    const auto naming = [&](const QString& text) { return text.arg(infoOf(label).name, infoOf(earlier).name); };
    if (offset.x != 0) {
        return naming(offset.y == 0 ? Text::tr("%1 cannot lie on the right of %2: it is too close to the cable.")
                                    : Text::tr("%1 cannot lie diagonally above %2: it is too close to the cable."));
    }
    switch (label) {
    case FK:
    case BK:
        return naming(Text::tr("%1 cannot lie above %2: the stitch that ends a run of misses shows as T."));
    case H:
        return naming(Text::tr("%1 cannot lie above %2: a hole opens only above a moved loop or another hole."));
    case M:
        return naming(Text::tr("%1 cannot lie above %2: a miss there shows as H."));
    default:
        return naming(Text::tr("%1 cannot lie above %2: a crossed loop needs a plain course first."));
    }
}

bool isReachedByMove(const Chart& chart, cv::Point cell) {
    return std::ranges::any_of(std::array{-2, -1, 1, 2}, [&](int move) {
        const cv::Point from(cell.x - move, cell.y);
        return chart.bounds().contains(from) && moveOf(chart[from].instruction) == move;
    });
}

QString faultOfCell(const Chart& chart, cv::Point cell) {
    const FrontLabel label = chart[cell].front;
    if (!occursInSingleYarn(label)) {
        return Text::tr("%1 occurs only in fabric of several yarns.").arg(infoOf(label).name);
    }
    for (const cv::Point offset : earlierNeighbours) {
        if (chart.bounds().contains(cell + offset)) {
            const FrontLabel earlier = chart[cell + offset].front;
            if (occursInSingleYarn(earlier) && isForbidden(label, offset, earlier)) {
                return reasonAgainst(label, offset, earlier);
            }
        }
    }
    if (chart[cell].instruction == Instruction::Stack && !isReachedByMove(chart, cell)) {
        return Text::tr("A stack needs a move that reaches it.");
    }
    return {};
}

QString faultOfCable(const Chart& chart, int y, const Cable& cable) {
    if (cable.goingLeft == 0) {
        return Text::tr("Half a cable: X(R) needs X(L) on its right to cross with.");
    }
    if (cable.goingRight == 0) {
        return Text::tr("Half a cable: X(L) needs X(R) on its left to cross with.");
    }
    if (std::max(cable.goingRight, cable.goingLeft) > widestCableHalf) {
        return Text::tr("Each half of a cable can be at most %1 wales wide.").arg(widestCableHalf);
    }
    const bool isRightOnTop = crossesOver(chart[{cable.first, y}].instruction);
    for (int x = cable.first; x < cable.end(); ++x) {
        if (crossesOver(chart[{x, y}].instruction) != (isRightOnTop == (x < cable.first + cable.goingRight))) {
            return Text::tr("One half of a cable must be on top, and the other underneath.");
        }
    }
    return {};
}

} // namespace

bool mayNeighbour(FrontLabel label, cv::Point offset, FrontLabel neighbour) {
    if (!occursInSingleYarn(label) || !occursInSingleYarn(neighbour)) {
        return false;
    }
    const bool isEarlier = offset.y > 0 || (offset.y == 0 && offset.x < 0);
    return !isForbidden(isEarlier ? label : neighbour, isEarlier ? offset : -offset, isEarlier ? neighbour : label);
}

std::vector<Cable> cablesInRow(const Chart& chart, int y) {
    const auto runOf = [&](FrontLabel label, int first) {
        int x = first;
        while (x < chart.columns() && chart[{x, y}].front == label) {
            ++x;
        }
        return x - first;
    };
    std::vector<Cable> cables;
    for (int x = 0; x < chart.columns();) {
        const int goingRight = runOf(FrontLabel::XR, x);
        const Cable cable{x, goingRight, runOf(FrontLabel::XL, x + goingRight)};
        if (cable.end() > x) {
            cables.push_back(cable);
        }
        x = std::max(x + 1, cable.end());
    }
    return cables;
}

std::vector<int> travelsInRow(const Chart& chart, int y) {
    std::vector<int> travels;
    for (int x = 0; x < chart.columns(); ++x) {
        travels.push_back(moveOf(chart[{x, y}].instruction));
    }
    for (const Cable& cable : cablesInRow(chart, y)) {
        std::fill_n(std::fill_n(travels.begin() + cable.first, cable.goingRight, cable.goingLeft), cable.goingLeft,
                    -cable.goingRight);
    }
    return travels;
}

std::vector<Fault> faultsOf(const Chart& chart) {
    std::vector<Fault> faults;
    for (int y = chart.rows() - 1; y >= 0 && chart.yarnType == YarnType::Single; --y) {
        std::vector<QString> reasons(chart.columns());
        for (const Cable& cable : cablesInRow(chart, y)) {
            std::fill(reasons.begin() + cable.first, reasons.begin() + cable.end(), faultOfCable(chart, y, cable));
        }
        for (int x = 0; x < chart.columns(); ++x) {
            if (const QString reason = reasons[x].isEmpty() ? faultOfCell(chart, {x, y}) : reasons[x];
                !reason.isEmpty()) {
                faults.push_back({{x, y}, reason});
            }
        }
    }
    return faults;
}

} // namespace pickglass::knitting
