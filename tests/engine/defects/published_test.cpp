#include "engine/core/picture.h"
#include "engine/defects/published/block_verdict.h"
#include "engine/defects/published/divergence.h"
#include "tests/support/helpers.h"

#include <numbers>

namespace pickglass::test {
namespace {

using namespace defects;

/// The paper's equations 4 and 7, term by term.
double distanceByDefinition(const cv::Mat1b& one, const cv::Mat1b& other) {
    const auto glcm = [](const cv::Mat1b& block) {
        cv::Mat1d counts = cv::Mat1d::zeros(64, 64);
        for (int index = 0; index < block.size().area() * 9; ++index) {
            const cv::Point from(index / 9 % block.cols, index / 9 / block.cols);
            const cv::Point to = from + cv::Point(index % 3 - 1, index % 9 / 3 - 1);
            if (to != from && cv::Rect({}, block.size()).contains(to)) {
                ++counts(block(from) / 4, block(to) / 4);
            }
        }
        return cv::Mat1d(counts / cv::sum(counts)[0]);
    };
    const cv::Mat1d p = glcm(one);
    const cv::Mat1d q = glcm(other);
    const auto term = [](double own, double rest) { return own > 0 ? own * std::log(2 * own / (own + rest)) : 0; };
    double sum = 0;
    for (int cell = 0; cell < 64 * 64; ++cell) {
        sum += term(p(cell), q(cell)) + term(q(cell), p(cell));
    }
    return std::sqrt(sum);
}

synthetic::Cloth exactDots(synthetic::Flaw flaw) {
    return weaveCloth(synthetic::ClothRecipe{
        .size = {270, 250}, .design = synthetic::Design::Dots, .flaw = flaw, .repeat = {28, 22}, .sag = 0.3});
}

constexpr InspectionOptions published{.method = Method::GlcmJsd};

} // namespace

TEST(Divergence, MatchesThePapersEquations) {
    const cv::Mat1b grey = toGrey(gingham(synthetic::Flaw::Hole).picture);
    const cv::Size block(19, 14);
    std::vector<cv::Point> corners(21);
    std::ranges::generate(corners, [random = cv::RNG(3)]() mutable { return cv::Point(random(300), random(240)); });
    const cv::Mat1d distances = BlockComparer(block).distances(grey, corners);
    for (int row = 0; row < distances.rows; ++row) {
        for (int column = 0; column < distances.cols; ++column) {
            EXPECT_NEAR(distances(row, column),
                        distanceByDefinition(grey({corners[row], block}), grey({corners[column], block})), 1e-9);
        }
    }
}

TEST(Divergence, IsLargestForBlocksWithNoLevelInCommon) {
    cv::Mat1b grey(8, 16, 10);
    grey.colRange(8, 16) = 200;
    EXPECT_NEAR(BlockComparer({8, 8}).distances(grey, std::vector<cv::Point>{{0, 0}, {8, 0}})(0, 1),
                std::sqrt(2 * std::numbers::ln2), 1e-12);
}

TEST(Period, CurveIsTheMeanSquaredDifferenceAtEachShift) {
    const cv::Mat1b grey = noisePicture({70, 45}, CV_8UC1);
    const std::vector<double> curve = periodAcross(grey).distances;
    ASSERT_EQ(curve.size(), 36U);
    for (int shift = 1; shift <= 35; ++shift) {
        EXPECT_NEAR(curve[shift],
                    cv::norm(grey.colRange(shift, 70), grey.colRange(0, 70 - shift), cv::NORM_L2SQR) /
                        (45 * (70 - shift)),
                    1e-6);
    }
}

TEST(Period, IsTheRepeatAndNotAMultiple) {
    for (const synthetic::Design design :
         {synthetic::Design::Gingham, synthetic::Design::Houndstooth, synthetic::Design::Dots}) {
        for (const cv::Size2d repeat : {cv::Size2d(17.2, 35.9), cv::Size2d(30.1, 20.8)}) {
            const cv::Mat1b grey =
                toGrey(weaveCloth(synthetic::ClothRecipe{.design = design, .repeat = repeat}).picture);
            EXPECT_EQ(periodAcross(grey).period, cvRound(repeat.width));
            EXPECT_EQ(periodDown(grey).period, cvRound(repeat.height));
        }
    }
}

TEST(PublishedMethod, CropsFromAllFourCorners) {
    const cv::Mat picture = exactDots(synthetic::Flaw::None).picture;
    const BlockEvidence evidence = gatherEvidence(picture, cv::Mat1b(picture.size(), 255), published);
    ASSERT_EQ(evidence.block, cv::Size(28, 22));
    const std::vector<cv::Point> origins{{0, 0}, {0, 8}, {18, 0}, {18, 8}};
    for (int crop = 0; crop < cropCount; ++crop) {
        ASSERT_EQ(evidence.crops.at(crop).size(), 1U);
        EXPECT_EQ(evidence.crops.at(crop)[0].corners.size(), 9U * 11);
        EXPECT_EQ(evidence.crops.at(crop)[0].corners[0], origins[crop]);
    }
}

TEST(PublishedMethod, FindsAHoleAndWithItsTestCallsCleanClothClean) {
    const synthetic::Cloth holed = exactDots(synthetic::Flaw::Hole);
    const Inspection inspection = inspect(holed.picture, {}, published);
    ASSERT_EQ(inspection.defects.size(), 1U);
    EXPECT_GT(cv::mean(inspection.mask, holed.truth)[0], 0.8 * 255);

    const cv::Mat clean = exactDots(synthetic::Flaw::None).picture;
    EXPECT_TRUE(inspect(clean, {}, published).defects.empty());
    EXPECT_FALSE(inspect(clean, {}, {.method = Method::GlcmJsd, .cleanTest = CleanTest::Off}).defects.empty());
}

TEST(PublishedMethod, TakesAPeriodByHandIfItFits) {
    const cv::Mat picture = exactDots(synthetic::Flaw::None).picture;
    EXPECT_EQ(inspect(picture, {}, {.method = Method::GlcmJsd, .periodDown = 44}).repeat, cv::Size(28, 44));
    EXPECT_THAT(errorOf([&] { inspect(picture, {}, {.method = Method::GlcmJsd, .periodAcross = 200}); }),
                testing::HasSubstr("does not fit twice"));
}

TEST(PublishedMethod, ClustersALargePhotographInSectionsOfBoundedSize) {
    const synthetic::Cloth cloth =
        weaveCloth(synthetic::ClothRecipe{.size = {1200, 900}, .flaw = synthetic::Flaw::Hole});
    const BlockEvidence evidence = gatherEvidence(cloth.picture, cv::Mat1b(cloth.truth.size(), 255), published);
    size_t blocks = 0;
    for (const Section& section : evidence.crops[0]) {
        EXPECT_LE(section.corners.size(), 196U);
        blocks += section.corners.size();
    }
    EXPECT_EQ(blocks, static_cast<size_t>((1200 / evidence.block.width) * (900 / evidence.block.height)));
    EXPECT_GT(cv::mean(fuseCrops(evidence, published).mask, cloth.truth)[0], 0.8 * 255);
}

} // namespace pickglass::test
