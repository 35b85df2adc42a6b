#include "engine/rolls/grading.h"
#include "tests/support/helpers.h"

namespace pickglass::test {
namespace {

using rolls::Inspected;
using rolls::Outcome;
using rolls::Span;
using testing::ElementsAre;

int pointsOf(double size, bool isHole = false, rolls::Rules rules = {}) {
    return rolls::countPoints({{{500, 500}, size, isHole}}, 10'000, rules).total;
}

/// Frames of 1500 by 1100 mm at 1 px/mm that overlap by 100 mm, so that one starts at each metre.
rolls::RollSurvey rollOf(int metres) {
    return {.length = 1000.0 * metres,
            .usableWidth = 1500,
            .overlap = 100,
            .mostPoints = 28,
            .frames = std::vector<rolls::Frame>(metres, {{1500, 1100}, Scale{1}, {}, Inspected::Confirmed})};
}

void addFlaw(rolls::RollSurvey& roll, int frame, cv::Rect box) {
    roll.frames[frame].flaws.push_back({box, static_cast<double>(std::max(box.width, box.height))});
}

} // namespace

TEST(FourPoint, ScoresByLengthWithEachLimitIncluded) {
    for (const auto& [size, points] :
         {std::pair(1.0, 1), {75, 1}, {75.1, 2}, {150, 2}, {150.1, 3}, {230, 3}, {230.1, 4}, {1500, 4}}) {
        EXPECT_EQ(pointsOf(size), points) << size;
    }
    EXPECT_EQ(pointsOf(76, false, {rolls::Units::Imperial}), 1);
    EXPECT_EQ(pointsOf(229, false, {rolls::Units::Imperial}), 4);
    EXPECT_EQ(pointsOf(25, true), 2);
    EXPECT_EQ(pointsOf(26, true), 4);
    EXPECT_EQ(pointsOf(3, true, {.holes = rolls::HoleRule::AlwaysFour}), 4);
}

TEST(FourPoint, AllowsFourInAMetreAndCountsAStraddlerOnce) {
    const rolls::Points points =
        rolls::countPoints({{{100, 300}, 200}, {{500, 700}, 200}, {{1960, 2060}, 100}}, 3000, {});
    EXPECT_THAT(points.ofFlaws, ElementsAre(3, 3, 2));
    EXPECT_THAT(points.ofUnits, ElementsAre(4, 0, 2));
    EXPECT_EQ(points.total, 6);
}

TEST(FourPoint, GivesEightyForTwentyMetresWhereverTheyStart) {
    cv::RNG random(1);
    for (int round = 0; round < 200; ++round) {
        const double start = round == 0 ? 0 : random.uniform(0.0, 30'000.0);
        EXPECT_EQ(rolls::countPoints({{{start, start + 20'000}, 20'000}}, 50'000, {}).total, 80) << start;
    }
}

TEST(FourPoint, QuotesByTheTwoUsualFormulas) {
    // 22 x 100,000 / (110 m x 1600 mm), and 22 x 3,600 / (120 yd x 45 in).
    EXPECT_NEAR(rolls::pointsPerHundred(22, 110'000.0 * 1600, {}), 12.5, 1e-9);
    EXPECT_NEAR(rolls::pointsPerHundred(22, 120 * 914.4 * 45 * 25.4, {rolls::Units::Imperial}), 14.6667, 1e-4);
}

TEST(Roll, CountsAFlawInTheOverlapOnceAndAtItsOwnSize) {
    rolls::RollSurvey roll = rollOf(10);
    addFlaw(roll, 2, {400, 1015, 5, 70});
    addFlaw(roll, 3, {403, 23, 5, 70}); // The cloth slipped by 8 mm, which must not make it 78 mm long.
    addFlaw(roll, 3, {900, 23, 5, 70});
    const rolls::RollGrade grade = gradeRoll(roll);
    ASSERT_EQ(grade.flaws.size(), 2U);
    EXPECT_THAT(grade.flaws[0].frames, ElementsAre(2, 3));
    EXPECT_EQ(grade.points.total, 2);
    EXPECT_EQ(grade.pointsPerHundred, 13.3);
    EXPECT_EQ(grade.outcome, Outcome::Pass);
}

TEST(Roll, JoinsARunningFlawThroughItsFrames) {
    rolls::RollSurvey roll = rollOf(30);
    for (int frame = 5; frame < 25; ++frame) {
        addFlaw(roll, frame, {700, 0, 2, frame < 24 ? 1100 : 1000});
    }
    const rolls::RollGrade grade = gradeRoll(roll);
    ASSERT_EQ(grade.flaws.size(), 1U);
    EXPECT_EQ(grade.flaws[0].along, (Span{5000, 25'000}));
    EXPECT_EQ(grade.points.total, 80);
    EXPECT_EQ(grade.outcome, Outcome::Fail);
}

TEST(Roll, PlacesFlawsWhicheverWayItRuns) {
    using enum rolls::Direction;
    for (const auto& [direction, from] : {std::pair(Down, 1300), {Up, 1780}, {Right, 1200}, {Left, 1890}}) {
        rolls::RollSurvey roll = rollOf(3);
        roll.direction = direction;
        for (rolls::Frame& frame : roll.frames) {
            frame.size = {1100, 1100};
        }
        addFlaw(roll, 1, {200, 300, 10, 20});
        EXPECT_EQ(gradeRoll(roll).flaws.at(0).along.from, from);
    }
}

TEST(Roll, NeverTakesAnUnreadFrameForClean) {
    rolls::RollSurvey roll = rollOf(10);
    roll.frames[4] = {};
    addFlaw(roll, 5, {100, 500, 10, 10});
    for (const bool byEye : {false, true}) {
        roll.isInspectedByEye = byEye;
        const rolls::RollGrade grade = gradeRoll(roll);
        EXPECT_THAT(grade.notInspected, ElementsAre(Span{4100, 5000}));
        EXPECT_EQ(grade.flaws.at(0).along.from, 5500);
        EXPECT_EQ(grade.pointsPerHundred, 7.3); // 1 point on 9.1 m by 1.5 m.
        EXPECT_EQ(grade.outcome, Outcome::Incomplete);
    }
    roll.logged.push_back({{{1000, 3000}, 2000}});
    EXPECT_EQ(gradeRoll(roll).outcome, Outcome::Fail);
}

TEST(Roll, PassesOnlyIfAllOfItWasSeenAndReviewed) {
    const auto outcomeWith = [](const std::function<void(rolls::RollSurvey&)>& change) {
        rolls::RollSurvey roll = rollOf(5);
        change(roll);
        return gradeRoll(roll).outcome;
    };
    EXPECT_EQ(outcomeWith([](auto&) {}), Outcome::Pass);
    EXPECT_EQ(outcomeWith([](auto& roll) { roll.length = 6000; }), Outcome::Incomplete);
    EXPECT_EQ(outcomeWith([](auto& roll) { roll.usableWidth = 1800; }), Outcome::Incomplete);
    EXPECT_EQ(outcomeWith([](auto& roll) { roll.frames[1].inspected = Inspected::InReview; }), Outcome::Incomplete);
    EXPECT_EQ(outcomeWith([](auto& roll) { roll.frames[1].region = cv::Rect(0, 0, 1500, 500); }), Outcome::Incomplete);
    EXPECT_EQ(outcomeWith([](auto& roll) { roll.frames.clear(); }), Outcome::Incomplete);
    EXPECT_EQ(outcomeWith([](auto& roll) { roll.mostPoints.reset(); }), Outcome::NoLimit);
    EXPECT_EQ(outcomeWith([](auto& roll) {
                  roll.frames.clear();
                  roll.isInspectedByEye = true;
              }),
              Outcome::Pass);
    EXPECT_THAT(errorOf([&] { outcomeWith([](auto& roll) { roll.length = 3000; }); }),
                testing::HasSubstr("past the roll's end"));
}

} // namespace pickglass::test
