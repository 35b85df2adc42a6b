#include "engine/defects/options.h"

#include "engine/core/text.h"

#include <cmath>

namespace pickglass::defects {

float InspectionOptions::threshold() const {
    // A little below 1 the cloth's own grain sets in, whereas a slubbed cloth may need far more than 1.
    constexpr float atLeastSensitive = 3;
    constexpr float atMostSensitive = 0.6F;
    const float fromDefault = static_cast<float>(sensitivity - 50) / 50;
    return std::pow(fromDefault < 0 ? atLeastSensitive : atMostSensitive, std::abs(fromDefault));
}

Parameters parametersOf(InspectionOptions& options) {
    const auto isPublished = [&options] { return options.method == Method::GlcmJsd; };
    const auto isCutByRule = [&options] { return options.method == Method::GlcmJsd && !options.cut; };
    const auto hasThreshold = [&options] { return options.hasSensitivity(); };
    const Bounds periods{shortestPeriodByHand, longestPeriod};
    return {
        {"method",
         Text::tr("Method"),
         {},
         Text::tr("The automatic method is the more accurate. GLCM-JSD is the method that Asha published in 2022."),
         choiceField(options.method,
                     {{"auto", Text::tr("Automatic")}, {"glcm-jsd", Text::tr("GLCM-JSD (published)")}})},
        {"sensitivity",
         Text::tr("Sensitivity"),
         {},
         Text::tr("Higher finds fainter defects, and raises more false alarms."),
         numberField(options.sensitivity, {0, 100}),
         hasThreshold},
        {"backdrop",
         Text::tr("Backdrop"),
         {},
         Text::tr("Whether to find backdrop and selvedge and leave them out, or to take the whole picture as cloth."),
         choiceField(options.backdrop,
                     {{"skip", Text::tr("Leave out, with selvedge")}, {"none", Text::tr("There is none")}})},
        {"period-x", Text::tr("Period across"), Text::tr("px"), Text::tr("For GLCM-JSD: the width of one repeat."),
         numberField(options.periodAcross, periods), isPublished},
        {"period-y", Text::tr("Period down"), Text::tr("px"), Text::tr("For GLCM-JSD: the height of one repeat."),
         numberField(options.periodDown, periods), isPublished},
        {"clean-test",
         Text::tr("Clean-cloth test"),
         {},
         Text::tr("For GLCM-JSD: a cluster is defective only if it stands apart. Without the test, as in the paper, "
                  "every cloth has a defect."),
         choiceField(options.cleanTest, {{"on", Text::tr("On")}, {"off", Text::tr("Off, as in the paper")}}),
         isCutByRule},
        {"cut",
         Text::tr("Cut height"),
         {},
         Text::tr("For GLCM-JSD: cuts every tree at this height, and calls all but its largest cluster defective."),
         numberField(options.cut, {0, 100, 3}),
         isPublished},
    };
}

} // namespace pickglass::defects
