#include "engine/knitting/machine/knitout.h"

#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/knitting/chart/syntax.h"
#include "engine/knitting/machine/carriage.h"
#include "engine/knitting/machine/knitout_check.h"
#include "engine/knitting/machine/layout.h"
#include "engine/knitting/machine/needle_beds.h"

#include <algorithm>

namespace pickglass::knitting {
namespace {

/// Of two loops that cross, the one that returns to the front bed first lies on the face.
enum class ReturnTurn { MovesAndOver, Under, Stacks };

struct ReturningLoop {
    ReturnTurn turn;
    int travel;
    int needle;

    auto operator<=>(const ReturningLoop&) const = default;
};

void writeHeader(Carriage& carriage, const Chart& chart, const MachineProfile& profile, const Provenance& provenance) {
    QByteArray carriers;
    for (int carrier = 1; carrier <= profile.carrierCount(); ++carrier) {
        carriers += ' ' + QByteArray::number(carrier);
    }
    carriage.line(";!knitout-2");
    carriage.line(";;Carriers:" + carriers);
    carriage.line(";;Position: Center");
    carriage.comment(
        Text::tr("Written by Pickglass %1. The face of the fabric is to the front.").arg(programVersion()));
    if (!provenance.title.isEmpty()) {
        carriage.comment(Text::tr("Chart: %1").arg(provenance.title));
    }
    for (const QString& caution : cautionsFor(chart, provenance) + knittingRisks(chart, profile)) {
        carriage.comment(caution);
    }
    carriage.line("x-stitch-number " + QByteArray::number(profile.stitchSize));
}

void knitPlain(Carriage& carriage, Bed bed, int courses) {
    for (int course = 0; course < courses; ++course) {
        carriage.pass([&](int needle) { carriage.knit(bed, needle); });
    }
}

void gatherOnFront(Carriage& carriage) {
    for (int needle = 1; needle <= carriage.needles(); ++needle) {
        carriage.transfer(Bed::Back, needle, needle);
    }
}

/// Every other needle on the way out, and the rest on the way back.
void castOnByTucks(Carriage& carriage, int carrier) {
    carriage.bringIn(carrier);
    for (const int parity : {0, 1}) {
        carriage.pass([&](int needle) {
            (carriage.needles() - needle) % 2 == parity ? carriage.tuck(Bed::Front, needle)
                                                        : carriage.miss(Bed::Front, needle);
        });
    }
    knitPlain(carriage, Bed::Front, 2);
    carriage.releaseHook();
}

/// Two zigzags between the beds and a round of tube, which stay closed when the waste is pulled out.
void castOnOverWaste(Carriage& carriage, int carrier) {
    carriage.bringIn(carrier);
    for (const int parity : {0, 1}) {
        carriage.pass([&](int needle) {
            (carriage.needles() - needle) % 2 == parity ? carriage.knit(Bed::Front, needle)
                                                        : carriage.tuck(Bed::Back, needle);
        });
    }
    knitPlain(carriage, Bed::Back, 1);
    knitPlain(carriage, Bed::Front, 1);
    carriage.releaseHook();
    gatherOnFront(carriage);
}

void castOn(Carriage& carriage, const MachineProfile& profile) {
    if (profile.wasteCourses == 0) {
        carriage.comment(Text::tr("Cast-on"));
        castOnByTucks(carriage, profile.carrier);
        return;
    }
    carriage.comment(Text::tr("Waste yarn"));
    castOnByTucks(carriage, profile.wasteCarrier);
    knitPlain(carriage, Bed::Front, profile.wasteCourses + profile.wasteCourses % 2); // It leaves where it entered.
    carriage.takeOut();
    carriage.comment(Text::tr("Cast-on"));
    castOnOverWaste(carriage, profile.carrier);
}

/// Each loop is knitted and hung on the next needle. The last grows a short chain, which is let go.
void bindOff(Carriage& carriage) {
    constexpr int chainLength = 6;
    carriage.comment(Text::tr("Bind-off"));
    const int direction = carriage.direction();
    const int last = direction > 0 ? carriage.needles() : 1;
    carriage.pass([&](int needle) {
        carriage.knit(Bed::Front, needle);
        if (needle != last) {
            carriage.transfer(Bed::Front, needle, needle);
            carriage.transfer(Bed::Back, needle, needle + direction);
        }
    });
    for (int link = 0; link < chainLength; ++link) {
        carriage.pass([&](int needle) {
            if (needle == last) {
                carriage.knit(Bed::Front, needle);
            }
        });
    }
    carriage.takeOut();
    carriage.line("drop f" + QByteArray::number(last));
}

/// A tuck or a miss leaves its loops where they are.
Bed bedFor(Instruction instruction, const Carriage& carriage, int needle) {
    const bool stays = instruction == Instruction::Tuck || instruction == Instruction::Miss;
    return (stays ? carriage.holds(Bed::Back, needle) : knitsOnBackBed(instruction)) ? Bed::Back : Bed::Front;
}

/// `instructions` and `travels` are by needle.
void knitCourse(Carriage& carriage, const std::vector<Instruction>& instructions, const std::vector<int>& travels) {
    for (const Bed from : {Bed::Front, Bed::Back}) {
        for (int needle = 1; needle <= carriage.needles(); ++needle) {
            if (bedFor(instructions[needle], carriage, needle) != from) {
                carriage.transfer(from, needle, needle);
            }
        }
    }
    carriage.pass([&](int needle) {
        const Bed bed = bedFor(instructions[needle], carriage, needle);
        if (instructions[needle] == Instruction::Miss) {
            carriage.miss(bed, needle);
        } else {
            instructions[needle] == Instruction::Tuck ? carriage.tuck(bed, needle) : carriage.knit(bed, needle);
        }
    });
    std::vector<ReturningLoop> returning;
    for (int needle = 1; needle <= carriage.needles(); ++needle) {
        const Instruction instruction = instructions[needle];
        if (travels[needle] != 0 || instruction == Instruction::Stack) {
            const ReturnTurn turn =
                isCross(instruction) && !crossesOver(instruction) ? ReturnTurn::Under : ReturnTurn::MovesAndOver;
            returning.push_back({travels[needle] == 0 ? ReturnTurn::Stacks : turn, travels[needle], needle});
            carriage.transfer(Bed::Front, needle, needle);
        }
    }
    std::ranges::sort(returning);
    for (const ReturningLoop& loop : returning) {
        carriage.transfer(Bed::Back, loop.needle, loop.needle + loop.travel);
    }
}

void knitChart(Carriage& carriage, const Chart& chart, const Layout& layout) {
    carriage.comment(chartStartComment);
    for (int course = 0; course < layout.courses; ++course) {
        const int y = layout.cellAt(layout.border + 1, course)->y;
        carriage.comment(Text::tr("Course %1").arg(chart.courseOf({0, y})));
        for (int x = 0; x < chart.columns() && course < chart.rows(); ++x) {
            if (const QString guess = describeGuess(chart[{x, y}]); !guess.isEmpty()) {
                carriage.comment(Text::tr("Wale %1: %2").arg(x + 1).arg(guess));
            }
        }
        const std::vector<int> rowTravels = travelsInRow(chart, y);
        std::vector<Instruction> instructions(layout.needles + 1, Instruction::Knit);
        std::vector<int> travels(layout.needles + 1);
        for (int needle = 1; needle <= layout.needles; ++needle) {
            if (const std::optional<cv::Point> cell = layout.cellAt(needle, course)) {
                instructions[needle] = chart[*cell].instruction;
                travels[needle] = rowTravels[cell->x];
            }
        }
        knitCourse(carriage, instructions, travels);
    }
}

} // namespace

QByteArray knitoutOf(const Chart& chart, const MachineProfile& profile, const Provenance& provenance) {
    const Layout layout = layoutOf(chart, profile);
    Carriage carriage(layout.needles, profile.insertion);
    writeHeader(carriage, chart, profile, provenance);
    castOn(carriage, profile);
    knitPlain(carriage, Bed::Front, profile.borderCourses);
    knitChart(carriage, chart, layout);
    carriage.comment(Text::tr("Top border"));
    gatherOnFront(carriage);
    knitPlain(carriage, Bed::Front, profile.borderCourses);
    bindOff(carriage);
    checkKnitout(carriage.text(), chart, layout);
    return carriage.text();
}

QStringList knittingRisks(const Chart& chart, const MachineProfile& profile) {
    constexpr int longestSafeRun = 6;
    int longestFloat = 0;
    int longestHold = 0;
    const cv::Size fabric(chart.columns() * profile.repeatsAcross, chart.rows() * profile.repeatsUp);
    std::vector<int> held(fabric.width);
    for (int y = 0; y < fabric.height; ++y) {
        for (int x = 0, missed = 0; x < fabric.width; ++x) {
            const Stitch& stitch = chart[{x % chart.columns(), y % chart.rows()}];
            missed = stitch.instruction == Instruction::Miss ? missed + 1 : 0;
            held[x] = stitch.front == FrontLabel::M || stitch.instruction == Instruction::Tuck ? held[x] + 1 : 0;
            longestFloat = std::max(longestFloat, missed);
            longestHold = std::max(longestHold, held[x]);
        }
    }
    QStringList risks;
    if (longestFloat > longestSafeRun) {
        risks << Text::tr("The longest float passes %1 needles, and may snag or be missed.").arg(longestFloat);
    }
    if (longestHold > longestSafeRun) {
        risks << Text::tr("A loop is held for %1 courses, and may break.").arg(longestHold);
    }
    return risks;
}

} // namespace pickglass::knitting
