#include "engine/knitting/machine/machine_profile.h"

#include "engine/core/text.h"

namespace pickglass::knitting {

Parameters parametersOf(MachineProfile& profile) {
    return {
        {"machine",
         Text::tr("Machine"),
         {},
         Text::tr("Whether the machine brings yarn in with an inserting hook."),
         choiceField(profile.insertion, {{"hook", Text::tr("With inserting hook (Shima Seiki)")},
                                         {"no-hook", Text::tr("Without hook (Kniterate)")}})},
        {"needles",
         Text::tr("Needles in a bed"),
         {},
         Text::tr("A wider fabric is refused."),
         numberField(profile.needles, {8, 2000})},
        {"carrier",
         Text::tr("Carrier"),
         {},
         Text::tr("The yarn carrier that knits the fabric."),
         numberField(profile.carrier, {1, 10})},
        {"stitch-size",
         Text::tr("Stitch size"),
         {},
         Text::tr("The machine's own stitch number, written as x-stitch-number."),
         numberField(profile.stitchSize, {0, 120})},
        {"waste-courses", Text::tr("Waste yarn"), Text::tr("courses"),
         Text::tr("Knitted before the cast-on, for the take-down to grip. 0 for none."),
         numberField(profile.wasteCourses, {0, 200})},
        {"waste-carrier",
         Text::tr("Waste carrier"),
         {},
         Text::tr("The yarn carrier that holds the waste yarn."),
         numberField(profile.wasteCarrier, {1, 10}),
         [&profile] { return profile.wasteCourses > 0; }},
        {"repeats-across",
         Text::tr("Repeats across"),
         {},
         Text::tr("How often the chart is knitted side by side."),
         numberField(profile.repeatsAcross, {1, 200})},
        {"repeats-up",
         Text::tr("Repeats up"),
         {},
         Text::tr("How often the chart is knitted one above another."),
         numberField(profile.repeatsUp, {1, 200})},
        {"border-wales", Text::tr("Side borders"), Text::tr("wales"),
         Text::tr("Plain knitting at each side. It is widened where a loop moves beyond it."),
         numberField(profile.borderWales, {0, 200})},
        {"border-courses", Text::tr("End borders"), Text::tr("courses"),
         Text::tr("Plain knitting after the cast-on and before the bind-off."),
         numberField(profile.borderCourses, {1, 200})},
    };
}

} // namespace pickglass::knitting
