#include "engine/pilling/options.h"

#include "engine/core/text.h"

namespace pickglass::pilling {

Parameters parametersOf(GradingOptions& options) {
    return {{"disc", Text::tr("Disc"), Text::tr("mm"),
             Text::tr("The diameter of the whole specimen, not of its rubbed area. It gives the scale of a photograph "
                      "that has none."),
             numberField(options.discMm, {10, 400, 1}, Text::tr("Not given"))},
            {"rubbed", Text::tr("Rubbed area"), Text::tr("mm"),
             Text::tr("The diameter of the rubbed area. With auto, 90 mm of a Martindale disc, and all but the edge of "
                      "any other specimen."),
             numberField(options.rubbedMm, {10, 300, 1})}};
}

} // namespace pickglass::pilling
