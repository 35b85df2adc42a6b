#include "app/pages/defects/demo_cloths.h"

#include "engine/core/text.h"
#include "engine/synthetic/cloth.h"

namespace pickglass::defects {

std::vector<DemoSpecimen> demoCloths() {
    using enum synthetic::Design;
    using enum synthetic::Flaw;
    std::vector<DemoSpecimen> specimens;
    const auto add = [&](const QString& name, synthetic::Design design, synthetic::Flaw flaw, const cv::Vec3f& dye) {
        const synthetic::ClothRecipe recipe{.size = {840, 520},
                                            .design = design,
                                            .flaw = flaw,
                                            .repeat = {43.3, 41.2},
                                            .sag = 0.8,
                                            .figure = dye,
                                            .seed = specimens.size() + 1};
        specimens.push_back({name, Scale{6}, [recipe] {
                                 const synthetic::Cloth cloth = weaveCloth(recipe);
                                 return DemoSpecimen::Drawing{cloth.picture, cloth.truth};
                             }});
    };
    add(Text::tr("Gingham, thick bar"), Gingham, ThickBar, {0.16F, 0.32F, 0.56F});
    add(Text::tr("Houndstooth, hole"), Houndstooth, Hole, {0.30F, 0.22F, 0.17F});
    add(Text::tr("Stripes, stain"), Stripes, Stain, {0.25F, 0.50F, 0.42F});
    add(Text::tr("Twill, broken end"), Twill, BrokenEnd, {0.10F, 0.16F, 0.34F});
    add(Text::tr("Dots, knot"), Dots, Knot, {0.55F, 0.14F, 0.18F});
    add(Text::tr("Twill, dye spot"), Twill, DyeSpot, {0.50F, 0.46F, 0.30F});
    add(Text::tr("Gingham, sound"), Gingham, None, {0.70F, 0.20F, 0.18F});
    return specimens;
}

} // namespace pickglass::defects
