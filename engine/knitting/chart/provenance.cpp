#include "engine/knitting/chart/provenance.h"

#include "engine/core/text.h"
#include "engine/knitting/chart/syntax.h"

#include <algorithm>

namespace pickglass::knitting {

QStringList cautionsFor(const Chart& chart, const Provenance& provenance) {
    QStringList cautions;
    if (!provenance.confirmedBy) {
        cautions << Text::tr("NOT CONFIRMED: nobody has checked this chart against the fabric.");
    } else {
        cautions << (provenance.confirmedBy->isEmpty() ? Text::tr("Confirmed.")
                                                       : Text::tr("Confirmed by %1.").arg(*provenance.confirmedBy));
    }
    if (chart.yarnType == YarnType::Multiple) {
        return cautions << Text::tr("Several yarns: no real data was at hand to score such charts or complete labels.");
    }
    const auto note = [&](const QString& text, qsizetype count) {
        if (count > 0) {
            cautions << text.arg(count);
        }
    };
    const auto guessed = [&](FrontLabel one, FrontLabel other) {
        return std::ranges::count_if(chart.stitches(), [=](const Stitch& stitch) {
            return stitch.isGuessed && (stitch.front == one || stitch.front == other);
        });
    };
    using enum FrontLabel;
    note(Text::tr("Cells that break the syntax: %1."), std::ssize(faultsOf(chart)));
    note(Text::tr("Cells repaired to obey the syntax: %1."),
         std::ranges::count(chart.stitches(), true, &Stitch::isRepaired));
    note(Text::tr("Cable cells whose crossing is guessed: %1."), guessed(XR, XL));
    note(Text::tr("Moves whose bed and distance are guessed: %1."), guessed(VR, VL));
    note(Text::tr("Stitches above a miss whose bed is guessed: %1."), guessed(T, T));
    return cautions;
}

QString describeGuess(const Stitch& stitch) {
    if (!stitch.isGuessed || !occursInSingleYarn(stitch.front)) {
        return {};
    }
    if (isCross(stitch.instruction)) {
        return Text::tr("Which half of the cable is on top is a guess.");
    }
    return moveOf(stitch.instruction) != 0 ? Text::tr("The move's bed and distance are a guess.")
                                           : Text::tr("Whether this is a knit, a purl or a tuck is a guess.");
}

} // namespace pickglass::knitting
