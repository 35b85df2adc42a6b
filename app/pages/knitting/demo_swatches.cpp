#include "app/pages/knitting/demo_swatches.h"

#include "app/pages/knitting/patch_results.h"
#include "engine/core/text.h"
#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/fabric/renderer.h"

namespace pickglass::knitting {
namespace {

constexpr int demoPixelsPerStitch = 24;

/// Rows of instructions' names, the top one first, repeated over the standard patch.
Chart swatchOf(const QStringList& rows, const cv::Vec3b& yarn) {
    const std::vector<LabelInfo>& instructions = labelsIn(LabelSet::Instructions);
    cv::Mat1b repeat;
    for (const QString& name : rows.join(' ').split(' ', Qt::SkipEmptyParts)) {
        repeat.push_back(
            static_cast<uchar>(std::ranges::find(instructions, name, &LabelInfo::name) - instructions.begin()));
    }
    Chart chart = tiled(Chart(standardGrid), {{}, standardGrid},
                        chartFrom(repeat.reshape(1, static_cast<int>(rows.size())), LabelSet::Instructions));
    chart.yarnColours = std::vector(1, yarn);
    return chart;
}

Chart zigzagInTwoYarns() {
    Chart chart = withYarnType(Chart(standardGrid), YarnType::Multiple);
    chart.yarnColours = {{226, 218, 200}, {46, 78, 132}};
    for (int y = 0; y < chart.rows(); ++y) {
        for (int x = 0; x < chart.columns(); ++x) {
            chart[{x, y}].yarn = (y + std::abs(x % 8 - 4)) % 7 < 3 ? 1 : 0;
        }
    }
    return chart;
}

} // namespace

std::vector<DemoSpecimen> demoSwatches() {
    std::vector<DemoSpecimen> specimens;
    const auto add = [&](const QString& name, const Chart& chart) {
        specimens.push_back({name, Scale{12}, [chart] {
                                 const cv::Mat picture = renderFabric(chart, demoPixelsPerStitch);
                                 return DemoSpecimen::Drawing{picture, {}};
                             }});
    };
    const QString plainCable = "K P P K K K K P P K";
    add(Text::tr("Knit, cables"),
        swatchOf({plainCable, plainCable, "K P P XR+ XR+ XL- XL- P P K", plainCable, plainCable}, {214, 196, 160}));
    const QString plain = "K K K K K K K K K K";
    add(Text::tr("Knit, eyelets"), swatchOf({plain, "K K K K FR1 K K K K K", plain, "K K K FL1 K K FR1 K K K", plain,
                                             "K K FL1 K K K K FR1 K K", plain, plain, plain, plain},
                                            {150, 190, 205}));
    add(Text::tr("Knit, basket weave"),
        swatchOf({"K K K K P P P P", "K K K K P P P P", "K K K K P P P P", "K K K K P P P P", "P P P P K K K K",
                  "P P P P K K K K", "P P P P K K K K", "P P P P K K K K"},
                 {190, 110, 100}));
    add(Text::tr("Knit, two yarns"), zigzagInTwoYarns());
    return specimens;
}

} // namespace pickglass::knitting
