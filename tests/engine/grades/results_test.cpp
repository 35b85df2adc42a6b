#include "engine/grades/name_pattern.h"
#include "engine/grades/results.h"
#include "tests/support/helpers.h"

#include <gmock/gmock.h>

namespace pickglass::grades {

using test::errorOf;
using testing::HasSubstr;
using enum Judgement::Outcome;

namespace {

/// Two stages of two specimens; each list is one observer's grades, stage by stage.
Results resultsOf(const std::vector<std::vector<double>>& byObserver) {
    Results results{{.stages = {500, 2000}, .pieces = 2, .observers = 2}, {}};
    for (size_t observer = 0; observer < byObserver.size(); ++observer) {
        for (size_t index = 0; const double grade : byObserver[observer]) {
            results.marks.push_back(
                {results.plan.places()[index++], Attribute::Pilling, QString::number(observer), grade, grade});
        }
    }
    return results;
}

} // namespace

TEST(Grades, RoundToHalvesWithTiesToTheWorse) {
    EXPECT_EQ(text(3.24), "3");
    EXPECT_EQ(text(3.25), "3");
    EXPECT_EQ(text(3.26), "3-4");
    EXPECT_EQ(text(3.75), "3-4");
    EXPECT_EQ(text(0.1 + 0.2 + 3.45), "3-4");
    EXPECT_EQ(text(-2), "1");
    EXPECT_EQ(text(9), "5");
}

TEST(Grades, AreAveragedAndJudgedAtTheBuyersStage) {
    const Results results = resultsOf({{3, 3, 4, 3.5}, {3, 4, 4, 4}});
    EXPECT_EQ(results.meanAt(500, Attribute::Pilling), 3.25);
    EXPECT_EQ(results.meanAt(2000, Attribute::Pilling), 3.875);
    EXPECT_EQ(results.judge({4, 2000}).outcome, Pass);
    EXPECT_EQ(results.judge({3.5, 500}).outcome, Fail);
    EXPECT_EQ(results.judge({3.5, 1000}).outcome, StageNotInPlan);
    // Pills wear off, so the last stage need not be the worst.
    EXPECT_EQ(results.judge({3.5, {}}).outcome, Fail);
    EXPECT_EQ(results.judge({3.5, {}}).stage, 500);
}

TEST(Grades, GiveNoVerdictWhileOneIsMissing) {
    const Results results = resultsOf({{5, 5, 5, 5}, {5, 5, 5}});
    EXPECT_EQ(results.missingCount(), 1);
    EXPECT_EQ(results.judge({3, 500}).outcome, Pass);
    EXPECT_EQ(results.judge({3, 2000}).outcome, Incomplete);
    EXPECT_EQ(results.judge({3, {}}).outcome, Incomplete);
}

TEST(Grades, AgreeByTheirBlindValuesAlone) {
    Results results = resultsOf({{3, 3, 4, 3.5}, {3, 4, 4.5, 4}});
    results.marks[5].grade = 3;
    results.marks[7].blindGrade.reset();
    const Agreement agreement = results.agreementOf("0", "1", Attribute::Pilling);
    EXPECT_EQ(agreement.count(), 3);
    EXPECT_DOUBLE_EQ(agreement.meanError(), 0.5);
    EXPECT_DOUBLE_EQ(agreement.shareWithinHalf(), 2.0 / 3);
}

TEST(Stages, AreReadAsPeopleListThem) {
    EXPECT_EQ(readStages("125, 500, 1,000; 2.000 5000"), (std::vector{125, 500, 1000, 2000, 5000}));
    EXPECT_EQ(readStages("5,15,30"), (std::vector{5, 15, 30}));
    for (const char* text : {"125,500", "500 125", "5 5", "0", "many", "2.5"}) {
        EXPECT_THAT(errorOf([&] { readStages(text); }), HasSubstr("cannot be the next stage")) << text;
    }
}

TEST(NamePatterns, FindThePlaceInAName) {
    const NamePattern usual(NamePattern::usual);
    EXPECT_EQ(usual.placeOf("Wool 12_2_5000"), (Place{5000, 2}));
    EXPECT_EQ(usual.placeOf("wool-B-125"), (Place{125, 2}));
    EXPECT_EQ(usual.placeOf("12 500"), (Place{500, 12}));
    EXPECT_EQ(usual.placeOf("wool_3_0"), untestedPlace);
    EXPECT_EQ(usual.placeOf("IMG_0813"), std::nullopt);
    const NamePattern own("(a+b) {Stage}rubs S{specimen}.jpg");
    EXPECT_EQ(own.placeOf("(A+B)_2000Rubs_s3"), (Place{2000, 3}));
    EXPECT_EQ(own.placeOf("aab_2000rubs_s3"), std::nullopt);
    EXPECT_THAT(errorOf([] { NamePattern("{stage}"); }), HasSubstr("once each"));
}

} // namespace pickglass::grades
