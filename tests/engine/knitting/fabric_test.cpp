#include "engine/core/picture.h"
#include "engine/knitting/chart/syntax.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/loops.h"
#include "engine/knitting/fabric/renderer.h"
#include "tests/support/charts.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <set>

namespace pickglass::test {

using namespace knitting;

TEST(ChartGenerator, MakesOnlyValidChartsAndEveryLabelOfASingleYarn) {
    cv::RNG random(1);
    const std::vector<Chart> designs{crowdedChart({9, 7}, 1), crowdedChart({40, 30}, 2)};
    std::set<FrontLabel> seen;
    for (int round = 0; round < 300; ++round) {
        const cv::Size size(random.uniform(1, 30), random.uniform(1, 30));
        const Chart chart = randomChart(size, random, std::span(designs).first(round % 3));
        ASSERT_EQ(chart.size(), size);
        ASSERT_TRUE(faultsOf(chart).empty()) << round;
        for (const Stitch& stitch : chart.stitches()) {
            seen.insert(stitch.front);
        }
    }
    EXPECT_EQ(seen.size(), 9U);
}

TEST(Loops, AMoveJoinsTwoLoopsAndLeavesANeedleForAnEyelet) {
    const LoopedFabric fabric = knitLoops(chartOf(LabelSet::Front, {"FK FK FK", "FK FK FK", "FK VR FK"}), 1);
    const auto loopAt = [&](int x, int y) {
        return *std::ranges::find(fabric.loops, cv::Point(x + LoopedFabric::margin, y + LoopedFabric::margin),
                                  &Loop::cell);
    };
    EXPECT_EQ(loopAt(1, 2).head, loopAt(2, 2).head);
    EXPECT_EQ(loopAt(1, 2).head, loopAt(2, 1).foot);
    EXPECT_EQ(loopAt(1, 1).foot, Loop::noKnot);
    EXPECT_EQ(loopAt(1, 1).head, loopAt(1, 0).foot);
}

TEST(Loops, StayNearTheChartHoweverManyMeetInOneKnot) {
    Chart chart({20, 60});
    for (int y = 1; y < chart.rows(); ++y) {
        for (int x = 0; x < chart.columns(); ++x) {
            const Instruction inwards = x < 10 ? Instruction::FrontRight2 : Instruction::FrontLeft2;
            chart[{x, y}].instruction = x == 10 ? Instruction::Tuck : inwards;
        }
    }
    LoopedFabric fabric = knitLoops(chart, 1);
    cv::RNG random(1);
    relax(fabric, {.stiffness = 1}, random, {});
    for (const Knot& knot : fabric.knots) {
        ASSERT_TRUE(cv::Rect2f(-10, -10, 40, 80).contains(knot.at)) << knot.at;
    }
}

TEST(Renderer, OpensAnEyeletAboveAMovedLoopAndNowhereElse) {
    Chart chart({11, 11});
    chart[{5, 6}].instruction = Instruction::FrontRight1;
    cv::Mat cells;
    cv::resize(toGrey(renderFabric(chart, 16)), cells, chart.size(), 0, 0, cv::INTER_AREA);
    double darkest = 0;
    cv::Point place;
    cv::minMaxLoc(cells, &darkest, nullptr, &place);
    EXPECT_EQ(place, cv::Point(5, 5));
    EXPECT_LT(darkest, 0.6 * cv::mean(cells)[0]);
}

TEST(Renderer, DrawsEachStitchInItsYarnAcrossTheBandsOfATallChart) {
    Chart chart({6, 70});
    chart.yarnType = YarnType::Multiple;
    chart.yarnColours = {{220, 30, 30}, {30, 30, 220}};
    for (Stitch& stitch : chart.stitches().last(6 * 20)) {
        stitch.yarn = 1;
    }
    const cv::Mat3b picture = renderFabric(chart, 8);
    ASSERT_EQ(picture.size(), cv::Size(48, 560));
    for (int y = 0; y < chart.rows(); ++y) {
        const cv::Scalar mean = cv::mean(picture.rowRange(8 * y, 8 * y + 8));
        EXPECT_EQ(mean[2] > mean[0], y >= 50) << y;
    }
    EXPECT_TRUE(areEqual(picture, renderFabric(chart, 8)));
}

TEST(Renderer, DrawsFaultyAndTinyCharts) {
    for (const QStringList& rows : {QStringList{"M"}, {"X(L) X(R) X(R) X(R)", "VL H O VR"}}) {
        const Chart chart = chartOf(LabelSet::Front, rows);
        EXPECT_EQ(renderFabric(chart, 3).size(), chart.size() * 3);
    }
}

} // namespace pickglass::test
