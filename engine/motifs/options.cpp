#include "engine/motifs/options.h"

#include "engine/core/text.h"

namespace pickglass::motifs {

Parameters parametersOf(SegmentationOptions& options) {
    const auto isPublished = [&options] { return options.method == Method::Eomobs; };
    return {
        {"method",
         Text::tr("Method"),
         {},
         Text::tr("The automatic method is the more accurate. EOMOBS is the published one, which fills outlines."),
         choiceField(options.method, {{"auto", Text::tr("Automatic")}, {"eomobs", Text::tr("EOMOBS (published)")}})},
        {"sensitivity",
         Text::tr("Sensitivity"),
         {},
         Text::tr("Higher takes in fainter motifs, and more of the ground."),
         numberField(options.sensitivity, {0, 100}),
         std::not_fn(isPublished)},
        {"smallest-area", Text::tr("Smallest area"), Text::tr("px"),
         Text::tr("Smaller pieces are dropped. For EOMOBS it is the area of the outline."),
         numberField(options.smallestArea, {1, 5000})},
        {"band-count",
         Text::tr("Bands to select"),
         {},
         Text::tr("Automatic is the cube's virtual dimensionality."),
         numberField(options.search.bandCount, {2, 64})},
        {"population",
         Text::tr("Population"),
         {},
         Text::tr("For EOMOBS: the band sets in each generation of NSGA-II."),
         numberField(options.search.population, {8, 500}),
         isPublished},
        {"generations",
         Text::tr("Generations"),
         {},
         Text::tr("For EOMOBS: how long NSGA-II runs."),
         numberField(options.search.generations, {1, 1000}),
         isPublished},
        {"seed",
         Text::tr("Seed"),
         {},
         Text::tr("For EOMOBS: one seed always gives one result."),
         numberField(options.search.seed, {0, 9999}),
         isPublished},
        {"equalise",
         Text::tr("Equalisation"),
         {},
         Text::tr("For EOMOBS: equalises each band's histogram, as in the paper. It amplifies the weave."),
         choiceField(options.edges.equalisation, {{"off", Text::tr("Off")}, {"on", Text::tr("On, as in the paper")}}),
         isPublished},
        {"smoothing",
         Text::tr("Smoothing"),
         {},
         Text::tr("For EOMOBS: the steps, of 255, that the bilateral filter smooths over."),
         numberField(options.edges.smoothing, {1, 255}),
         isPublished},
        {"distance",
         Text::tr("Distance"),
         {},
         Text::tr("For EOMOBS: how the gradient compares two spectra."),
         choiceField(
             options.edges.distance,
             {{"l1", Text::tr("L1")}, {"euclidean", Text::tr("Euclidean")}, {"angle", Text::tr("Spectral angle")}}),
         isPublished},
    };
}

} // namespace pickglass::motifs
