#include "engine/knitting/chart/chart_record.h"
#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/chart/syntax.h"
#include "tests/support/charts.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

TEST(Chart, InstructionsGiveFrontAndCompleteLabels) {
    const Chart chart = chartOf(LabelSet::Instructions, {"K K   P   K K", //
                                                         "K K   M   K M", //
                                                         "S FL1 FR1 P M"});
    EXPECT_EQ(namesOf(chart, LabelSet::Front), (QStringList{"FK FK T FK T", "FK FK H FK M", "FK VL VR BK M"}));
    EXPECT_EQ(namesOf(chart, LabelSet::Complete),
              (QStringList{"FK FK T(B) FK FK", "FK T(F) H,M FK M", "V,FK E,V(L) E,V(R) V,BK M"}));
    EXPECT_TRUE(faultsOf(chart).empty());
}

TEST(Chart, WhatTheLabelsLoseIsMarkedAsGuessed) {
    const Chart chart = chartOf(LabelSet::Front, {"T FK FK FK T", "M X(R) X(L) FK VR", "BK FK FK FK FK"});
    EXPECT_EQ(namesOf(chart, LabelSet::Instructions), (QStringList{"P K K K T", "M XR+ XL- K FR1", "P K K K K"}));
    EXPECT_EQ(std::ranges::count(chart.stitches(), true, &Stitch::isGuessed), 4);
}

TEST(Chart, EveryConversionKeepsAValidChartsFace) {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Chart chart = crowdedChart({12, 9}, seed);
        ASSERT_TRUE(faultsOf(chart).empty());
        for (const LabelSet set : allLabelSets) {
            EXPECT_EQ(namesOf(chartFrom(labelsOf(chart, set), set), LabelSet::Front), namesOf(chart, LabelSet::Front));
        }
        EXPECT_EQ(mirrored(chart),
                  chartFrom(labelsOf(mirrored(chart), LabelSet::Instructions), LabelSet::Instructions));
        EXPECT_EQ(seenFromBehind(seenFromBehind(chart)), chart);
        EXPECT_EQ(chartFromJson(chartToJson(chart)), chart);
    }
}

TEST(Chart, RefusesWhatIsNoChart) {
    EXPECT_THAT(errorOf([] { chartFrom(cv::Mat1b(2, 2, 14), LabelSet::Front); }), HasSubstr("0 to 13"));
    EXPECT_THAT(errorOf([] { Chart({1001, 2}); }), HasSubstr("1001"));
    QJsonObject record = chartToJson(Chart({3, 3}));
    record["wales"] = 4;
    EXPECT_THAT(errorOf([&] { chartFromJson(record); }), HasSubstr("damaged"));
}

TEST(ChartSyntax, EachFaultHasItsCellAndReason) {
    const auto firstFault = [](LabelSet set, const QStringList& rows) {
        const Chart chart = chartOf(set, rows);
        const Fault fault = faultsOf(chart).at(0);
        return (chart.placeOf(fault.cell) + ": " + fault.reason).toStdString();
    };
    using enum LabelSet;
    EXPECT_THAT(firstFault(Front, {"FK H", "FK FK"}), HasSubstr("Course 2, wale 2: H cannot lie above FK"));
    EXPECT_THAT(firstFault(Front, {"BK", "M"}), HasSubstr("shows as T"));
    EXPECT_THAT(firstFault(Front, {"FK X(R) FK"}), HasSubstr("wale 2: Half a cable"));
    EXPECT_THAT(firstFault(Front, {"X(R) X(L) M"}), HasSubstr("wale 3: M cannot lie on the right of X(L)"));
    EXPECT_THAT(firstFault(Instructions, {"XR+ XL+"}), HasSubstr("on top"));
    EXPECT_THAT(firstFault(Instructions, {"FR1 K S"}), HasSubstr("wale 3: A stack needs a move"));
    EXPECT_TRUE(faultsOf(chartOf(Instructions, {"FR2 K S XR- XL+ XR+ XR+ XL-"})).empty());
}

TEST(ChartRepair, AnyProbabilitiesGiveAValidChart) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        const cv::Size size(1 + static_cast<int>(seed % 13), 1 + static_cast<int>(seed % 7));
        EXPECT_TRUE(faultsOf(likeliestChart(randomProbabilities(size, seed), YarnType::Single)).empty()) << seed;
    }
    FrontProbabilities broken(3, 3);
    std::fill(broken.begin(), broken.end(), FrontProbabilities::value_type::all(std::nanf("")));
    EXPECT_TRUE(faultsOf(likeliestChart(broken, YarnType::Single)).empty());
}

TEST(ChartRepair, ChangesTheLeastSureCellAndMarksIt) {
    const auto repaired = [](float crossRight, float crossLeft) {
        FrontProbabilities probabilities(1, 4);
        std::fill(probabilities.begin(), probabilities.end(), FrontProbabilities::value_type(1));
        probabilities(1)[0] = 1 - (probabilities(1)[static_cast<int>(FrontLabel::XR)] = crossRight);
        probabilities(2)[0] = 1 - (probabilities(2)[static_cast<int>(FrontLabel::XL)] = crossLeft);
        return likeliestChart(probabilities, YarnType::Single);
    };
    const Chart cable = repaired(0.9F, 0.4F);
    EXPECT_EQ(namesOf(cable, LabelSet::Front), QStringList{"FK X(R) X(L) FK"});
    EXPECT_EQ(std::ranges::count(cable.stitches(), true, &Stitch::isRepaired), 1);
    EXPECT_TRUE(cable.stitches()[2].isRepaired);
    EXPECT_EQ(cable.stitches()[2].confidence, 40);
    EXPECT_EQ(namesOf(repaired(0.6F, 0.1F), LabelSet::Front), QStringList{"FK FK FK FK"});
}

TEST(ChartEditing, NeighboursFollowAPaintedCell) {
    const std::vector<cv::Point> middle{{1, 1}};
    const Chart missed = painted(Chart({3, 3}), middle, FrontLabel::M);
    EXPECT_EQ(namesOf(missed, LabelSet::Front), (QStringList{"FK T FK", "FK M FK", "FK FK FK"}));
    const Chart moved = painted(missed, middle, CompleteLabel::EVL);
    EXPECT_EQ(namesOf(moved, LabelSet::Front), (QStringList{"FK FK FK", "FK VL FK", "FK FK FK"}));
    EXPECT_EQ(namesOf(moved, LabelSet::Complete), (QStringList{"FK T(F) FK", "V,FK E,V(L) FK", "FK FK FK"}));
    EXPECT_EQ(painted(moved, middle, Instruction::Knit), Chart({3, 3}));
}

TEST(ChartEditing, KeepsWhatItNeedNotChange) {
    Chart chart = chartOf(LabelSet::Instructions, {"K K BL2 K K K"});
    chart[{5, 0}].complete = CompleteLabel::TB;
    const std::vector<cv::Point> cells{{2, 0}, {3, 0}};
    const Chart edited = painted(chart, cells, FrontLabel::VL);
    EXPECT_EQ(namesOf(edited, LabelSet::Instructions), QStringList{"K K BL2 FL1 K K"});
    EXPECT_EQ(edited.stitches()[5].complete, CompleteLabel::TB);
}

TEST(ChartEditing, ChoosingOneHalfSettlesAGuessedCable) {
    const std::vector<cv::Point> first{{0, 0}};
    const Chart chart = painted(chartOf(LabelSet::Front, {"X(R) X(R) X(L)"}), first, Instruction::CrossRightUnder);
    EXPECT_EQ(namesOf(chart, LabelSet::Instructions), QStringList{"XR- XR- XL+"});
    EXPECT_TRUE(std::ranges::none_of(chart.stitches(), &Stitch::isGuessed));
}

TEST(ChartEditing, TurnsOverAWholeCableAndLengthensAMove) {
    const Chart chart = chartOf(LabelSet::Instructions, {"XR+ XR+ XL- K K FL1"});
    const std::vector<cv::Point> cells{{1, 0}, {3, 0}, {5, 0}};
    EXPECT_EQ(namesOf(turnedOver(chart, cells), LabelSet::Instructions), QStringList{"XR- XR- XL+ P K BL1"});
    EXPECT_EQ(namesOf(withOtherDistance(chart, cells), LabelSet::Instructions), QStringList{"XR+ XR+ XL- K K FL2"});
}

TEST(ChartEditing, RepeatsFromTheBottomLeft) {
    const Chart piece = chartOf(LabelSet::Instructions, {"T K", "P K"});
    EXPECT_EQ(namesOf(tiled(Chart({4, 3}), {1, 0, 5, 3}, piece), LabelSet::Instructions),
              (QStringList{"K P K P", "K T K T", "K P K P"}));
}

TEST(Editing, FittingToAnotherGridKeepsDoubtsAndYarns) {
    Chart chart = withYarnType(Chart({3, 3}), YarnType::Multiple);
    chart[{1, 2}].confidence = 40;
    chart[{1, 2}].isRepaired = true;
    chart[{1, 2}].yarn = 1;
    EXPECT_EQ((resized(chart, {4, 2})[{1, 1}]), (chart[{1, 2}]));
}

} // namespace pickglass::test
