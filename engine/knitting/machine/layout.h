#pragma once

#include "engine/knitting/chart/chart.h"
#include "engine/knitting/machine/machine_profile.h"

namespace pickglass::knitting {

/// Where the repeats of a chart lie on the needles, which count from 1 at the left of the front bed.
struct Layout {
    int border = 0;  ///< Plain wales at each side.
    int needles = 0; ///< With both borders.
    int courses = 0; ///< Of the repeats alone.
    cv::Size chart;

    /// Nothing in a border. Course 0 is knitted first.
    [[nodiscard]] std::optional<cv::Point> cellAt(int needle, int course) const;
};

/// Throws an Error that says why the chart cannot be knitted so.
Layout layoutOf(const Chart& chart, const MachineProfile& profile);

} // namespace pickglass::knitting
