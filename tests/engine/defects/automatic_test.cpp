#include "engine/core/parallel.h"
#include "engine/defects/inspection.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

#include <QThread>

namespace pickglass::test {

using namespace defects;
using synthetic::Design;
using synthetic::Flaw;

class EveryDesign : public testing::TestWithParam<Design> {};

TEST_P(EveryDesign, HasEachKindOfFlawFoundAndOutlined) {
    for (const Flaw flaw : {Flaw::Hole, Flaw::Stain, Flaw::BrokenEnd, Flaw::ThickBar, Flaw::DyeSpot}) {
        const synthetic::Cloth cloth = weaveCloth(
            synthetic::ClothRecipe{.design = GetParam(), .flaw = flaw, .seed = 11U + static_cast<unsigned>(flaw)});
        EXPECT_GT(overlap(inspect(cloth.picture, {}, {}).mask, cloth.truth), 0.35) << "flaw " << static_cast<int>(flaw);
    }
}

TEST_P(EveryDesign, IsCleanWhenSound) {
    int alarms = 0;
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const synthetic::ClothRecipe recipe{
            .design = GetParam(), .repeat = {17.3 + 2.1 * seed, 34.6 - 1.7 * seed}, .seed = seed};
        alarms += inspect(weaveCloth(recipe).picture, {}, {}).defects.empty() ? 0 : 1;
    }
    EXPECT_LE(alarms, 1);
}

INSTANTIATE_TEST_SUITE_P(Automatic, EveryDesign,
                         testing::Values(Design::Twill, Design::Gingham, Design::Houndstooth, Design::Dots,
                                         Design::Stripes));

TEST(AutomaticMethod, LeavesOutBackdropAndSelvedge) {
    const synthetic::Cloth cloth =
        weaveCloth(synthetic::ClothRecipe{.size = {480, 320}, .design = Design::Twill, .flaw = Flaw::Hole, .seed = 4});
    cv::Mat picture;
    cv::Mat1b truth;
    cv::copyMakeBorder(cloth.picture, picture, 0, 0, 150, 0, cv::BORDER_CONSTANT, cv::Scalar::all(235));
    cv::copyMakeBorder(cloth.truth, truth, 0, 0, 150, 0, cv::BORDER_CONSTANT);
    picture.colRange(150, 180) *= 1.2;
    cv::circle(picture, {60, 100}, 6, cv::Scalar::all(30), cv::FILLED);

    const Inspection inspection = inspect(picture, {}, {});
    EXPECT_EQ(cv::countNonZero(inspection.cloth.colRange(0, 180)), 0);
    EXPECT_EQ(cv::countNonZero(~inspection.cloth.colRange(215, picture.cols)), 0);
    EXPECT_GT(overlap(inspection.mask, truth), 0.5);
}

TEST(AutomaticMethod, TakesBoldStripesAtTheFrameForCloth) {
    const synthetic::ClothRecipe recipe{.size = {480, 320}, .design = Design::Stripes, .repeat = {110, 110}};
    EXPECT_EQ(cv::countNonZero(~inspect(weaveCloth(recipe).picture, {}, {}).cloth), 0);
}

TEST(AutomaticMethod, LooksOnlyInTheRegionAndAnswersInTheFullFrame) {
    const synthetic::Cloth cloth = gingham(Flaw::Hole);
    const cv::Rect hole = cv::boundingRect(cloth.truth);
    const cv::Rect around = cv::Rect(hole.x - 71, hole.y - 63, 170, 150) & cv::Rect({}, cloth.truth.size());
    EXPECT_GT(overlap(inspect(cloth.picture, around, {}).mask, cloth.truth), 0.5);
    const cv::Rect beside = hole.x > 160 ? cv::Rect(0, 0, hole.x - 10, 256) : cv::Rect(hole.br().x + 10, 0, 999, 256);
    EXPECT_TRUE(inspect(cloth.picture, beside, {}).defects.empty());
    EXPECT_THAT(errorOf([&] { inspect(cloth.picture, cv::Rect(300, 0, 99, 99), {}); }),
                testing::HasSubstr("at least 32"));
}

TEST(AutomaticMethod, FindsAFaintFlawOnlyAtAHigherSensitivity) {
    synthetic::Cloth cloth = weaveCloth(synthetic::ClothRecipe{.design = Design::Twill});
    cloth.picture(cv::Rect(100, 100, 14, 14)) *= 0.85;
    EXPECT_TRUE(inspect(cloth.picture, {}, {.sensitivity = 0}).defects.empty());
    EXPECT_EQ(inspect(cloth.picture, {}, {}).defects.size(), 1U);
}

TEST(AutomaticMethod, KeepsTheHeatMapColdOnSoundCloth) {
    EXPECT_LT(cv::mean(inspect(gingham(Flaw::None).picture, {}, {}).heat)[0], 0.05 * heatPerStrength);
    const synthetic::Cloth holed = gingham(Flaw::Hole);
    const cv::Rect hole = cv::boundingRect(holed.truth);
    EXPECT_GT(inspect(holed.picture, {}, {}).heat((hole.tl() + hole.br()) / 4), 2 * heatPerStrength);
}

TEST(AutomaticMethod, GivesOneResultWhateverTheThreadCount) {
    const cv::Mat picture = weaveCloth(synthetic::ClothRecipe{.size = {900, 700}, .flaw = Flaw::Stain}).picture;
    limitThreads(1);
    const Inspection alone = inspect(picture, {}, {});
    limitThreads(4);
    const Inspection shared = inspect(picture, {}, {});
    limitThreads(QThread::idealThreadCount());
    EXPECT_TRUE(areEqual(alone.mask, shared.mask));
    EXPECT_TRUE(areEqual(alone.heat, shared.heat));
}

TEST(Inspection, DoubtsABlankPicture) {
    for (const Method method : {Method::Automatic, Method::GlcmJsd}) {
        const Inspection inspection = inspect(cv::Mat1b(90, 120, 255), {}, {.method = method});
        EXPECT_TRUE(inspection.defects.empty());
        EXPECT_THAT(inspection.doubts, testing::ElementsAre(Doubt::NoDetail));
    }
}

TEST(Inspection, AnswersAtFullSizeForAnyShapeOfPicture) {
    cv::RNG random(5);
    for (int round = 0; round < 40; ++round) {
        const cv::Size size(32 + (round % 4 == 0 ? 0 : random(300)), 32 + (round % 3 == 0 ? 1 : random(300)));
        const synthetic::ClothRecipe recipe{.size = size,
                                            .design = static_cast<Design>(round % 5),
                                            .flaw = static_cast<Flaw>(round % 7),
                                            .repeat = {random.uniform(8.0, 60.0), random.uniform(8.0, 60.0)},
                                            .seed = random()};
        cv::Mat picture = weaveCloth(recipe).picture;
        picture.colRange(0, round % 2 * size.width / 3) = cv::Scalar::all(250);
        const Inspection inspection = inspect(picture, {}, {.sensitivity = static_cast<int>(random(101))});
        EXPECT_EQ(inspection.mask.size(), size);
        EXPECT_EQ(cv::countNonZero(inspection.mask & ~inspection.cloth), 0);
        EXPECT_EQ(inspection.defects.empty(), cv::countNonZero(inspection.mask) == 0);
    }
}

TEST(Inspection, StopsAtACancelAndOtherwiseReportsNearlyAllItsWork) {
    const cv::Mat picture = gingham(Flaw::None).picture;
    for (const Method method : {Method::Automatic, Method::GlcmJsd}) {
        std::atomic<double> done = 0;
        inspect(picture, {}, {.method = method}, Progress({}, [&](double step) { done += step; }));
        EXPECT_NEAR(done, 1, 0.1);
        std::stop_source stop;
        EXPECT_THROW(
            inspect(picture, {}, {.method = method}, Progress(stop.get_token(), [&](double) { stop.request_stop(); })),
            Cancelled);
    }
}

} // namespace pickglass::test
