#include "engine/knitting/machine/knitout_check.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/knitting/chart/syntax.h"
#include "engine/knitting/machine/needle_beds.h"

#include <algorithm>
#include <span>

namespace pickglass::knitting {
namespace {

/// One simulated course, from left to right, beside the instructions that it should have followed.
struct CheckedCourse {
    std::vector<FedNeedle> fed;
    std::vector<Instruction> wanted;
    std::vector<int> targets; ///< The needle on which each loop should land.
};

CheckedCourse checkedCourse(std::vector<FedNeedle> fed, const Chart& chart, const Layout& layout, int course) {
    std::ranges::sort(fed, {}, &FedNeedle::needle);
    CheckedCourse checked{std::move(fed), {}, {}};
    const std::vector<Cable> cables = cablesInRow(chart, layout.cellAt(layout.border + 1, course)->y);
    for (int needle = 1; needle <= layout.needles; ++needle) {
        const std::optional<cv::Point> cell = layout.cellAt(needle, course);
        const Instruction instruction = cell ? chart[*cell].instruction : Instruction::Knit;
        int target = needle + moveOf(instruction);
        if (isCross(instruction)) { // The cable's loops are rotated by the width of its second half.
            const Cable& cable = *std::ranges::upper_bound(cables, cell->x, {}, &Cable::end);
            const int place = cell->x - cable.first;
            target += (place + cable.goingLeft) % (cable.end() - cable.first) - place;
        }
        checked.wanted.push_back(instruction);
        checked.targets.push_back(target);
    }
    return checked;
}

bool isMadeRight(const FedNeedle& fed, Instruction wanted, int heldLoops) {
    if (wanted == Instruction::Tuck || wanted == Instruction::Miss) {
        return fed.feed == (wanted == Instruction::Tuck ? Feed::Tuck : Feed::Miss) && !fed.strandsLoops;
    }
    return fed.feed == Feed::Knit && fed.isOnBack == knitsOnBackBed(wanted) && fed.loopsCastOff == heldLoops;
}

/// A stack lands after the loops that join it and a knit is there before them. The lower half of a cable lands after
/// the half that it passes.
bool landsInTurn(const CheckedCourse& course, int index) {
    const Instruction wanted = course.wanted[index];
    const int end = std::min<int>(index + 2 * widestCableHalf, std::ssize(course.fed));
    for (int other = std::max(0, index - 2 * widestCableHalf); other < end; ++other) {
        const int gap = course.targets[other] - course.targets[index];
        const bool joins = other != index && gap == 0;
        const bool isLater = course.fed[index].landedAt > course.fed[other].landedAt;
        const bool passes = isCross(wanted) && crossesOver(course.wanted[other]) && gap * (other - index) < 0;
        if (isLater ? joins && wanted == Instruction::Knit : passes || (joins && wanted == Instruction::Stack)) {
            return false;
        }
    }
    return true;
}

/// `held` is the number of loops that each needle should hold, before the course and then after it.
void checkCourse(const CheckedCourse& course, int number, std::vector<int>& held) {
    std::vector<int> after(held.size());
    for (int needle = 1; needle < std::ssize(held); ++needle) {
        const int index = needle - 1;
        const Instruction wanted = course.wanted[index];
        if (course.fed.size() != course.wanted.size() || course.fed[index].needle != needle ||
            !isMadeRight(course.fed[index], wanted, held[needle]) ||
            course.fed[index].landedOn != course.targets[index] || !landsInTurn(course, index)) {
            throw Error(Text::tr("In course %1, needle %2 does not knit what the chart says.").arg(number).arg(needle));
        }
        const bool keepsLoops = wanted == Instruction::Tuck || wanted == Instruction::Miss;
        after.at(course.targets[index]) += (keepsLoops ? held[needle] : 0) + (wanted == Instruction::Miss ? 0 : 1);
    }
    held = after;
}

} // namespace

void checkKnitout(const QByteArray& knitout, const Chart& chart, const Layout& layout) {
    const Simulation simulation = simulate(knitout);
    if (simulation.droppedLoops > 0 || simulation.loopsOnNeedles > 0) {
        throw Error(Text::tr("Loops dropped: %1. Loops left on the needles: %2.")
                        .arg(simulation.droppedLoops)
                        .arg(simulation.loopsOnNeedles));
    }
    const auto passes = std::span(simulation.passes).subspan(simulation.firstChartPass);
    if (std::ssize(passes) <= layout.courses) {
        throw Error(Text::tr("The knitout has fewer courses than the chart."));
    }
    std::vector<int> held(layout.needles + 1, 1);
    for (int course = 0; course < layout.courses; ++course) {
        checkCourse(checkedCourse(passes[course], chart, layout, course), course + 1, held);
    }
    // The plain course above must gather every loop.
    const Layout allBorder{0, layout.needles, 1, {1, 1}};
    checkCourse(checkedCourse(passes[layout.courses], Chart({1, 1}), allBorder, 0), layout.courses + 1, held);
}

} // namespace pickglass::knitting
