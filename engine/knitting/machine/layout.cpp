#include "engine/knitting/machine/layout.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/knitting/chart/syntax.h"

#include <algorithm>

namespace pickglass::knitting {
namespace {

constexpr int mostKnittedStitches = 2'000'000;

void checkKnittable(const Chart& chart, const MachineProfile& profile) {
    if (chart.yarnType != YarnType::Single) {
        throw Error(Text::tr("Knitout is written only for single-yarn charts, and this one has several yarns."));
    }
    if (const std::vector<Fault> faults = faultsOf(chart); !faults.empty()) {
        throw Error(Text::tr("The chart breaks the syntax, so it cannot be knitted. %1: %2")
                        .arg(chart.placeOf(faults.front().cell), faults.front().reason));
    }
    const bool hasWaste = profile.wasteCourses > 0;
    if (std::max(profile.carrier, hasWaste ? profile.wasteCarrier : 1) > profile.carrierCount()) {
        throw Error(Text::tr("This kind of machine has carriers 1 to %1.").arg(profile.carrierCount()));
    }
    if (hasWaste && profile.wasteCarrier == profile.carrier) {
        throw Error(Text::tr("The waste yarn needs a carrier of its own."));
    }
}

/// How far the chart's moves reach past its sides.
int overhangOf(const Chart& chart) {
    int overhang = 0;
    for (int y = 0; y < chart.rows(); ++y) {
        for (int x = 0; x < chart.columns(); ++x) {
            const int target = x + moveOf(chart[{x, y}].instruction);
            overhang = std::max({overhang, -target, target + 1 - chart.columns()});
        }
    }
    return overhang;
}

} // namespace

std::optional<cv::Point> Layout::cellAt(int needle, int course) const {
    if (needle <= border || needle > needles - border) {
        return std::nullopt;
    }
    return cv::Point((needle - border - 1) % chart.width, chart.height - 1 - course % chart.height);
}

Layout layoutOf(const Chart& chart, const MachineProfile& profile) {
    checkKnittable(chart, profile);
    const int wales = chart.columns() * profile.repeatsAcross;
    const int border = std::max({profile.borderWales, overhangOf(chart), wales < 2 ? 1 : 0}); // A cast-on takes two.
    const Layout layout{border, wales + 2 * border, chart.rows() * profile.repeatsUp, chart.size()};
    if (layout.needles > profile.needles) {
        throw Error(Text::tr("With its repeats and borders the fabric needs %1 needles, but the machine has %2.")
                        .arg(layout.needles)
                        .arg(profile.needles));
    }
    if (qint64{layout.needles} * layout.courses > mostKnittedStitches) {
        throw Error(
            Text::tr("With its repeats the fabric has more than the limit of %L1 stitches.").arg(mostKnittedStitches));
    }
    return layout;
}

} // namespace pickglass::knitting
