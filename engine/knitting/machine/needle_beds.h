#pragma once

#include <QByteArray>
#include <QLatin1StringView>

#include <vector>

/// A two-bed machine that runs knitout. It shares no code with the writer that it tests.
namespace pickglass::knitting {

/// The comment before the chart's first course.
constexpr QLatin1StringView chartStartComment{"start-of-chart"};

enum class Feed { Knit, Tuck, Miss };

/// What the yarn did at one needle.
struct FedNeedle {
    Feed feed = Feed::Knit;
    int needle = 0;
    bool isOnBack = false;
    int loopsCastOff = 0;      ///< Those that a knit was pulled through.
    bool strandsLoops = false; ///< The needle opposite held loops meanwhile.
    int landedOn = 0;          ///< The needle that held the new loop when the carrier turned round.
    int landedAt = 0;          ///< The line at which it last came to the front bed by then; 0 if it never did.
};

struct Simulation {
    std::vector<std::vector<FedNeedle>> passes; ///< A pass ends when its carrier turns round or leaves.
    size_t firstChartPass = 0;
    int droppedLoops = 0;   ///< Not counting the end of a yarn that has been taken out.
    int loopsOnNeedles = 0; ///< At the end.
    int transfers = 0;
};

/// Throws an Error that names the line at which a machine would refuse or go wrong: a misaligned transfer, a carrier
/// that is not in or that runs backwards, an unknown operation.
Simulation simulate(const QByteArray& knitout);

} // namespace pickglass::knitting
