#include "engine/pilling/pills/built_in_grade.h"
#include "engine/pilling/record.h"
#include "tests/support/helpers.h"
#include "tests/support/pilled_cloth.h"

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

namespace pickglass::pilling {

using namespace test;
using testing::Contains;
using testing::HasSubstr;

TEST(Site, IsTheRubbedMiddleOfADiscWhoseDiameterGivesTheScale) {
    for (const cv::Vec3f& dye : {blueDye, cv::Vec3f(0.9F, 0.9F, 0.91F), cv::Vec3f(0.1F, 0.1F, 0.1F)}) {
        const Site site = locateSite(discOfGrade(3, 1, dye).picture, {.discMm = 140});
        EXPECT_NEAR(site.scale.pixelsPerMm, discScale.pixelsPerMm, 0.1) << dye;
        EXPECT_NEAR(site.rubbedSquareMm(), 6362, 60) << dye;
    }
}

TEST(Site, IsAllOfAPictureWithNoBackdropEvenUnderFallingLight) {
    cv::Mat3b cloth = synthetic::plainCloth({600, 480}, discScale, blueDye);
    cloth.forEach([](cv::Vec3b& pixel, const int* at) {
        pixel *= 1 - 0.4 * std::pow(std::hypot(at[0] - 240, at[1] - 300) / 384, 2);
    });
    EXPECT_NEAR(locateSite(cloth, {discScale}).rubbedSquareMm(), 8000, 1);
    EXPECT_THAT(errorOf([&] { locateSite(cloth, {.discMm = 140}); }), HasSubstr("No round specimen"));
    EXPECT_THAT(errorOf([&] { locateSite(cloth, {}); }), HasSubstr("has no scale"));
    EXPECT_THAT(errorOf([&] { locateSite(cloth, {Scale{500}}); }), HasSubstr("Check the scale"));
}

TEST(Pills, AreFoundOnceEachInAnyColourAndLight) {
    for (std::uint64_t seed = 1;
         const cv::Vec3f& dye : {blueDye, cv::Vec3f(0.8F, 0.8F, 0.75F), cv::Vec3f(0.7F, 0.1F, 0.1F)}) {
        const auto disc = synthetic::pilledDisc(discScale, dye, {0.4, 1.8, 115.0 * static_cast<double>(seed), seed});
        const std::vector<Pill> pills = graded(disc.picture).field->pills;
        const auto isOutlined = [&](cv::Point2f centre) {
            return std::ranges::any_of(pills, [&](const Pill& pill) {
                return cv::pointPolygonTest(pill.outline, centre, true) > -discScale.pixelsPerMm;
            });
        };
        EXPECT_GE(std::ranges::count_if(disc.pills, isOutlined), 0.9 * std::ssize(disc.pills)) << dye;
        EXPECT_NEAR(std::ssize(pills), std::ssize(disc.pills), 3) << dye;
        ++seed;
    }
}

TEST(BuiltInGrade, FallsAsPillsMultiplyAndRisesWhenTheyAreStruckOut) {
    double last = 5.1;
    for (const double grade : {5.0, 4.0, 3.0, 2.5, 1.5}) {
        Grading grading = graded(discOfGrade(grade, 2).picture);
        EXPECT_LT(grading.estimate.score, last);
        EXPECT_NEAR(grading.estimate.score, grade, 0.7);
        last = grading.estimate.score;
        grading.field->pills.clear();
        EXPECT_EQ(builtInGrade(*grading.field).score, 5);
    }
}

TEST(BuiltInGrade, HoldsWhenThePhotographIsTurnedDarkerDeeperOrWrittenOn) {
    const cv::Mat picture = discOfGrade(2.5).picture;
    cv::Mat turned;
    cv::warpAffine(picture, turned, cv::getRotationMatrix2D({516, 456}, 37, 1), picture.size(), cv::INTER_CUBIC,
                   cv::BORDER_REPLICATE);
    cv::Mat deep;
    picture.convertTo(deep, CV_16U, 257);
    cv::Mat written = picture.clone();
    cv::line(written, {450, 400}, {560, 470}, {10, 10, 10}, 4);
    for (const cv::Mat& variant : {turned, cv::Mat(picture * 0.9), deep, written}) {
        EXPECT_NEAR(graded(variant).estimate.score, graded(picture).estimate.score, 0.2);
    }
}

TEST(BuiltInGrade, TakesNeitherPrintNorMottleForPills) {
    using enum synthetic::Design;
    for (const auto design : {Twill, Gingham, Houndstooth, Dots, Stripes}) {
        EXPECT_GT(graded(synthetic::weaveCloth({.design = design}).picture).estimate.score, 4.25)
            << static_cast<int>(design);
    }
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        cv::Mat1f mottle(540, 540);
        cv::RNG(seed).fill(mottle, cv::RNG::NORMAL, 120, 60);
        cv::GaussianBlur(mottle, mottle, {}, 1.5);
        const Grading grading = graded(cv::Mat1b(cv::Mat(mottle)));
        EXPECT_GT(grading.field->unevenness(), 0.03);
        EXPECT_GT(grading.estimate.score, 4.25) << seed;
    }
}

TEST(BuiltInGrade, DoubtsABadPhotographAndWidensItsRange) {
    const cv::Mat picture = discOfGrade(3).picture;
    const Estimate sound = graded(picture).estimate;
    EXPECT_TRUE(sound.doubts.empty());
    cv::Mat blurred;
    cv::GaussianBlur(picture, blurred, {}, 2);
    for (const auto& [flawed, doubt] :
         {std::pair(blurred, Doubt::OutOfFocus), {picture * 0.15, Doubt::TooDark}, {picture * 1.9, Doubt::TooBright}}) {
        const Estimate estimate = graded(flawed).estimate;
        EXPECT_THAT(estimate.doubts, Contains(doubt));
        EXPECT_GT(estimate.uncertainty(), sound.uncertainty());
    }
}

TEST(Grading, ComesBackFromItsRecord) {
    const Grading grading = graded(discOfGrade(3).picture, {.discMm = 140});
    const Grading restored = fromRecord(toRecord(grading));
    EXPECT_EQ(builtInGrade(*restored.field).score, grading.estimate.score);
    EXPECT_EQ(restored.site.scale, grading.site.scale);
    const Pill& found = grading.field->pills.front();
    const cv::Point2f middle = (found.bounds().tl() + found.bounds().br()) / 2;
    EXPECT_NEAR(markedPill(restored, middle, 12).contrast, found.contrast, 0.01);
}

} // namespace pickglass::pilling
