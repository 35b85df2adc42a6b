#include "app/pages/pilling/demo_discs.h"

#include "engine/core/text.h"
#include "engine/synthetic/pills.h"

namespace pickglass::pilling {

GradingSession demoSession() {
    return {{"ISO 12945-2", grades::StageUnit::Rubs, {500, 2000, 5000}, 2, 1, false, false, 140},
            {},
            Text::tr("Demo: blue twill")};
}

std::vector<DemoSpecimen> demoDiscs() {
    const Scale scale{7};
    std::vector<DemoSpecimen> discs;
    const auto add = [&](grades::Place place, double grade) {
        const auto recipe = synthetic::PillRecipe::forGrade(grade, discs.size() + 1);
        discs.push_back(
            {Text::tr("Disc") + QString("_%1_%2").arg(place.piece).arg(place.stage), scale, [recipe, scale] {
                 return DemoSpecimen::Drawing{synthetic::pilledDisc(scale, {0.27F, 0.42F, 0.62F}, recipe).picture, {}};
             }});
    };
    add(grades::untestedPlace, 5);
    double grade = 3.9;
    for (const grades::Place place : demoSession().places()) {
        add(place, grade);
        grade -= 0.35;
    }
    return discs;
}

} // namespace pickglass::pilling
