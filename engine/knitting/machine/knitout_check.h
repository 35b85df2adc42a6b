#pragma once

#include "engine/knitting/machine/layout.h"

namespace pickglass::knitting {

/// Runs knitout on simulated needle beds. Throws an Error unless no loop is dropped or left on a needle, every
/// transfer is aligned, and each loop of the chart is made, moved, crossed and stacked as its cell says.
void checkKnitout(const QByteArray& knitout, const Chart& chart, const Layout& layout);

} // namespace pickglass::knitting
