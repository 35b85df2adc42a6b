#pragma once

#include "engine/knitting/chart/provenance.h"
#include "engine/knitting/machine/machine_profile.h"

namespace pickglass::knitting {

/// Knitout 0.6 for the chart with its face to the front, from cast-on to bind-off, with the cautions as comments.
/// It has passed `checkKnitout`. Throws an Error for several yarns, a syntax fault, or a fabric that does not fit.
QByteArray knitoutOf(const Chart& chart, const MachineProfile& profile = {}, const Provenance& provenance = {});

/// What is valid but hard on a machine: long floats, and loops held for many courses. A sentence each.
QStringList knittingRisks(const Chart& chart, const MachineProfile& profile);

} // namespace pickglass::knitting
