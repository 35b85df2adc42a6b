#include "engine/motifs/cut_out.h"
#include "engine/motifs/edges.h"
#include "engine/motifs/record.h"
#include "engine/synthetic/silk.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::test {
namespace {

using synthetic::Figuring;

cv::Mat1b wholeMotifsOf(const Cube& cube, const motifs::Request& request = {}) {
    return maskOf(segment(cube, request).motifs, cube.size());
}

} // namespace

TEST(VectorCanny, ClosesADiscWithEachDistance) {
    std::vector<cv::Mat1f> planes{cv::Mat1f(100, 100, 0.2F), cv::Mat1f(100, 100, 0.7F)};
    cv::Mat1b disc = cv::Mat1b::zeros(100, 100);
    cv::circle(disc, {50, 50}, 30, 255, cv::FILLED);
    planes[0].setTo(0.7, disc);
    planes[1].setTo(0.2, disc); // The two steps cancel in any sum of the bands.
    for (const auto distance : {motifs::Distance::L1, motifs::Distance::Euclidean, motifs::Distance::SpectralAngle}) {
        const cv::Mat1b edges =
            detectEdges(planes, cv::Mat1b(100, 100, 255), motifs::EdgeOptions{.distance = distance}).edges;
        EXPECT_EQ(piecesOf(edges).size(), 1U);
        EXPECT_GT(overlap(withHolesFilled(edges), disc), 0.9);
    }
}

TEST(Motifs, AreCutOutOfEachKindOfSilk) {
    for (const auto& [recipe, least] : {std::pair(synthetic::SilkRecipe{.isStained = true}, 0.93),
                                        {{.figuring = Figuring::Lookalike, .isStained = true}, 0.93},
                                        {{.figuring = Figuring::Damask}, 0.85}}) {
        const synthetic::Silk silk = weaveSilk(recipe);
        const motifs::Segmentation result = segment(silk.cube, motifs::Request());
        EXPECT_GT(overlap(maskOf(result.motifs, result.size), silk.truth), least) << static_cast<int>(recipe.figuring);
        EXPECT_EQ(std::ranges::count(result.motifs, true, &motifs::Motif::isPartial), 1);
    }
}

TEST(Motifs, AreNotFoundOnPlainCloth) {
    EXPECT_TRUE(
        segment(cubeOfPhotograph(weaveCloth(synthetic::ClothRecipe{.design = synthetic::Design::Twill}).picture),
                motifs::Request())
            .motifs.empty());
}

TEST(Motifs, HaveTheirOpeningsFilledOnlyByThePublishedMethod) {
    const synthetic::Silk silk = weaveSilk(synthetic::SilkRecipe());
    const cv::Mat1b openings(withHolesFilled(silk.truth) & ~silk.truth);
    const cv::Mat1b published = wholeMotifsOf(silk.cube, {{.method = motifs::Method::Eomobs}});
    EXPECT_GT(overlap(published, withHolesFilled(silk.truth)), 0.8);
    EXPECT_EQ(cv::countNonZero(published & openings), cv::countNonZero(openings));
    EXPECT_LT(cv::countNonZero(wholeMotifsOf(silk.cube) & openings), cv::countNonZero(openings) / 10);
}

TEST(Motifs, FollowStrokesToEveryPlaceOfTheirColour) {
    cv::Mat3b picture(200, 300, cv::Vec3b(150, 60, 60));
    for (int x = 50; x < 300; x += 100) {
        cv::circle(picture, {x, 50}, 25, {60, 160, 70}, cv::FILLED);
        cv::circle(picture, {x, 140}, 25, {50, 60, 170}, cv::FILLED);
    }
    const Cube cube = cubeOfPhotograph(picture + noisePicture(picture.size(), CV_8UC3) / 32);
    motifs::Request request;
    EXPECT_EQ(segment(cube, request).motifs.size(), 6U);
    request.strokes = cv::Mat1b::zeros(picture.size());
    cv::line(request.strokes, {35, 50}, {65, 50}, static_cast<int>(motifs::Stroke::Ground), 5);
    const cv::Mat1b steered = wholeMotifsOf(cube, request);
    EXPECT_EQ(steered(50, 250), 0);
    EXPECT_EQ(steered(140, 250), 255);
}

TEST(Motifs, NeedNoNewSearchForALateOptionAndComeOutTheSame) {
    const Cube cube = weaveSilk(synthetic::SilkRecipe()).cube;
    motifs::Request request;
    const motifs::Segmentation first = segment(cube, request);
    int generations = 0;
    const motifs::FrontWatcher count = [&](const auto&) { ++generations; };
    request.options = {
        .method = motifs::Method::Eomobs, .smallestArea = 50, .edges = {.distance = motifs::Distance::Euclidean}};
    const motifs::Segmentation again = segment(cube, request, {}, first.workings, count);
    EXPECT_EQ(generations, 0);
    EXPECT_TRUE(areEqual(maskOf(again.motifs, again.size), wholeMotifsOf(cube, request)));
    request.excluded = {first.bands.front()};
    EXPECT_THAT(segment(cube, request, {}, again.workings, count).bands,
                testing::Not(testing::Contains(first.bands.front())));
    EXPECT_EQ(generations, 100);

    const motifs::Segmentation stored = motifs::fromRecord(toRecord(again, request));
    EXPECT_EQ(stored.front, again.front);
    EXPECT_TRUE(areEqual(maskOf(stored.motifs, stored.size), maskOf(again.motifs, again.size)));
}

TEST(CutOut, ShowsNoGroundAtTheRimAndKeepsNoneBehindIt) {
    cv::Mat1b mask = cv::Mat1b::zeros(60, 60);
    cv::circle(mask, {30, 30}, 18, 255, cv::FILLED);
    cv::Mat3b picture(60, 60, cv::Vec3b(255, 0, 0));
    picture.setTo(cv::Vec3b(0, 0, 200), mask);
    cv::GaussianBlur(picture, picture, {3, 3}, 0.5);
    std::vector<cv::Mat> planes;
    cv::split(motifs::cutOut(picture, mask), planes);
    EXPECT_TRUE(areEqual(planes[3] > 127, mask));
    EXPECT_GT(cv::countNonZero((planes[3] > 0) & (planes[3] < 255)), 50);
    EXPECT_LT(cv::norm(planes[0], cv::NORM_INF), 12);
}

TEST(Segmentation, TheAutomaticMethodIgnoresTheOptionsThatItDoesNotRecord) {
    const Cube cube = weaveSilk(synthetic::SilkRecipe()).cube;
    const motifs::Request leftOver{
        {.search = {.population = 8, .generations = 1, .seed = 9}, .edges = {.smoothing = 1}}};
    EXPECT_EQ(segment(cube, leftOver).front, segment(cube, motifs::Request()).front);
}

} // namespace pickglass::test
