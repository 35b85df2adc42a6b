#include "engine/knitting/machine/knitout.h"
#include "engine/knitting/machine/knitout_check.h"
#include "engine/knitting/machine/needle_beds.h"
#include "tests/support/charts.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

using namespace knitting;
using testing::HasSubstr;

TEST(Knitout, CrossesACableWithItsUpperHalfFirst) {
    const Chart chart = chartOf(LabelSet::Instructions, {"XR- XL+ XL+"});
    EXPECT_THAT(knitoutOf(chart, {.borderWales = 0}).toStdString(),
                HasSubstr("knit - f3 3\nknit - f2 3\nknit - f1 3\nxfer f1 b1\nxfer f2 b2\nxfer f3 b3\n"
                          "rack -1\nxfer b2 f1\nxfer b3 f2\nrack 2\nxfer b1 f3\n"));
}

TEST(Knitout, TransfersARibOnlyAtItsEnds) {
    const auto transfersIn = [](const QString& row) {
        return simulate(knitoutOf(chartOf(LabelSet::Instructions, {row}), {.repeatsUp = 10})).transfers;
    };
    EXPECT_EQ(transfersIn("K P K P") - transfersIn("K K K K"), 4);
}

TEST(Knitout, AnyValidChartPassesTheSimulation) {
    for (int seed = 1; seed <= 40; ++seed) {
        const Chart chart = crowdedChart({1 + seed % 14, 1 + seed % 9}, seed);
        const MachineProfile profile{.insertion = static_cast<YarnInsertion>(seed % 2),
                                     .wasteCourses = seed % 3,
                                     .repeatsAcross = 1 + seed % 3,
                                     .repeatsUp = 1 + seed / 20,
                                     .borderWales = seed % 4,
                                     .borderCourses = 1 + seed % 5};
        const QByteArray knitout = knitoutOf(chart, profile);
        EXPECT_NO_THROW(checkKnitout(knitout, chart, layoutOf(chart, profile))) << seed;
        EXPECT_EQ(knitout.contains("hook"), profile.insertion == YarnInsertion::Hook);
    }
}

TEST(Knitout, TheSimulationFindsEachKindOfMistake) {
    const Chart chart = chartOf(LabelSet::Instructions, {"T P K K M", "FR1 S XR+ XL- K"});
    const QByteArray sound = knitoutOf(chart);
    const auto after = [&](const char* right, const char* wrong) {
        return errorOf([&] { checkKnitout(QByteArray(sound).replace(right, wrong), chart, layoutOf(chart, {})); });
    };
    EXPECT_THAT(after("rack -1\nxfer b6", "xfer b6"), HasSubstr("do not face"));
    EXPECT_THAT(after("xfer f5 b5\nxfer f6", "drop f5\nxfer f6"), HasSubstr("Loops dropped: 1"));
    EXPECT_THAT(after("xfer b4 f4\n; Course", "; Course"), HasSubstr("needle 4"));
    EXPECT_THAT(after("tuck + f3 3", "knit + f3 3"), HasSubstr("course 2, needle 3"));
    EXPECT_THAT(after("inhook 3\n", ""), HasSubstr("not in"));
    EXPECT_THAT(after("\ndrop", "\n;"), HasSubstr("left on the needles: 1"));
    for (const char* other : {"FR1 S XR- XL+ K", "FR1 K XR+ XL- K", "BR1 S XR+ XL- K", "FR1 S FR1 FL1 P"}) {
        const QByteArray wrong = knitoutOf(chartOf(LabelSet::Instructions, {"T P K K M", other}));
        EXPECT_THAT(errorOf([&] { checkKnitout(wrong, chart, layoutOf(chart, {})); }), HasSubstr("course 1")) << other;
    }
}

TEST(Knitout, SaysWhatIsUnconfirmedOrGuessedAndKeepsNamesAsComments) {
    const Chart chart = chartOf(LabelSet::Front, {"FK X(R) X(L) FK VL"});
    const std::string text = knitoutOf(chart, {}, {.title = "a\ndrop f3"}).toStdString();
    EXPECT_THAT(text, testing::StartsWith(";!knitout-2\n;;Carriers: 1 2 3"));
    EXPECT_THAT(text, HasSubstr("; Chart: a drop f3\n; NOT CONFIRMED"));
    EXPECT_THAT(text, HasSubstr("crossing is guessed: 2"));
    EXPECT_THAT(text, HasSubstr("; Wale 5: The move's bed and distance are a guess"));
    EXPECT_FALSE(knitoutOf(chart, {}, {.confirmedBy = "Ada"}).contains("NOT CONFIRMED"));
    EXPECT_TRUE(knitoutOf(chartOf(LabelSet::Front, {"M M M M M M M"})).contains("float passes 7"));
}

TEST(Knitout, RefusesWhatCannotBeKnitted) {
    EXPECT_THAT(errorOf([] { knitoutOf(chartOf(LabelSet::Front, {"FK X(L)"})); }), HasSubstr("wale 2: Half a cable"));
    EXPECT_THAT(errorOf([] { knitoutOf(chartOf(LabelSet::Front, {"FK O"})); }), HasSubstr("several yarns"));
    EXPECT_THAT(errorOf([] { knitoutOf(Chart({20, 2}), {.needles = 23}); }), HasSubstr("needs 24 needles"));
    EXPECT_THAT(errorOf([] { knitoutOf(Chart({2, 2}), {.carrier = 1, .wasteCourses = 4}); }), HasSubstr("of its own"));
}

TEST(Knitout, WarnsOfAFloatThatOnlyTheRepeatsMakeLong) {
    const Chart chart = chartOf(LabelSet::Instructions, {"M M M M K K M M M M"});
    EXPECT_TRUE(knittingRisks(chart, {}).isEmpty());
    EXPECT_TRUE(knittingRisks(chart, {.repeatsAcross = 3}).value(0).contains("passes 8 needles"));
}

} // namespace pickglass::test
