#pragma once

#include "engine/knitting/chart/chart.h"

#include <QStringList>

namespace pickglass::knitting {

/// What an export says of where its chart comes from.
struct Provenance {
    QString title;
    std::optional<QString> confirmedBy; ///< Nothing if nobody has confirmed it.
};

/// Whether the chart is confirmed, and what in it is repaired, guessed or untested. A sentence each.
QStringList cautionsFor(const Chart& chart, const Provenance& provenance);

/// What was guessed in this cell, as a sentence; empty if nothing was.
QString describeGuess(const Stitch& stitch);

} // namespace pickglass::knitting
