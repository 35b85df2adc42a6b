#include "engine/core/pieces.h"
#include "engine/evaluation/box_matching.h"
#include "engine/evaluation/scores.h"
#include "tests/support/helpers.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::test {
namespace {

cv::Mat1b maskWith(const std::vector<cv::Rect>& boxes, cv::Size size = {100, 50}) {
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    for (const cv::Rect box : boxes) {
        mask(box) = 255;
    }
    return mask;
}

} // namespace

// The truth is 200 + 25 pixels and the result 150 + 16, of which 100 are shared, in a picture of 5000.
TEST(Scores, MatchACaseWorkedOutOnPaper) {
    const evaluation::Scores scores = evaluation::score({maskWith({{20, 10, 15, 10}, {80, 5, 4, 4}}), cv::Size(25, 25)},
                                                        maskWith({{10, 10, 20, 10}, {60, 40, 5, 5}}));
    EXPECT_EQ(scores.pixels, (evaluation::Confusion{100, 66, 125, 4709}));
    EXPECT_DOUBLE_EQ(*scores.pixels.precision(), 100.0 / 166);
    EXPECT_DOUBLE_EQ(*scores.pixels.recall(), 100.0 / 225);
    EXPECT_DOUBLE_EQ(*scores.pixels.iou(), 100.0 / 291);
    EXPECT_DOUBLE_EQ(*scores.pixels.f1(), 200.0 / 391);
    EXPECT_DOUBLE_EQ(*scores.pixels.accuracy(), 0.9618);
    EXPECT_EQ(scores.flaws, (evaluation::FlawCounts{2, 1, 1}));
    // Eight blocks, the same in each of four crops: two hit, one flagged wrongly, one missed.
    EXPECT_EQ(scores.blocks, (evaluation::Confusion{8, 4, 4, 16}));
}

TEST(Scores, CountBlocksInEachCornerCrop) {
    // With 10 columns to spare, the flaw is in the first block of the left crops and in none of the right ones.
    const cv::Mat1b flaw = maskWith({{2, 2, 3, 3}}, {70, 30});
    EXPECT_EQ(evaluation::compareBlocks(flaw, flaw, {30, 30}, evaluation::BlockRule::Touched),
              (evaluation::Confusion{2, 0, 0, 6}));
    const cv::Mat1b block = maskWith({{0, 0, 30, 30}}, {70, 30});
    EXPECT_EQ(evaluation::compareBlocks(block, flaw, {30, 30}, evaluation::BlockRule::Covered),
              (evaluation::Confusion{2, 0, 0, 6}));
    EXPECT_EQ(evaluation::compareBlocks(block, flaw, {30, 30}, evaluation::BlockRule::Touched),
              (evaluation::Confusion{2, 2, 0, 4}));
}

TEST(Scores, GiveNoCreditForMarkingEverything) {
    EXPECT_EQ(evaluation::score({maskWith({{0, 0, 100, 20}})}, maskWith({{10, 10, 5, 5}})).flaws.found, 0);
}

TEST(Scores, LeaveOutWhatLiesBeyondTheRegion) {
    EXPECT_EQ(evaluation::score({maskWith({})}, maskWith({{10, 10, 5, 5}}), cv::Rect(50, 0, 50, 50)).pixels,
              (evaluation::Confusion{0, 0, 0, 2500}));
}

TEST(Totals, AverageF1OverFlawedPicturesOnly) {
    const cv::Mat1b flaw = maskWith({{10, 10, 10, 10}});
    const cv::Mat1b nothing = maskWith({});
    evaluation::Totals totals;
    for (const auto& [result, truth] : {std::pair(flaw, flaw), std::pair(nothing, flaw), std::pair(flaw, nothing),
                                        std::pair(nothing, nothing), std::pair(nothing, nothing)}) {
        totals.add(evaluation::score({result}, truth));
    }
    EXPECT_EQ(totals.meanF1(), 0.5);
    EXPECT_EQ(
        std::tuple(totals.foundPictures, totals.flawedPictures, totals.flaggedCleanPictures, totals.cleanPictures),
        std::tuple(1, 2, 1, 3));
    EXPECT_EQ(evaluation::score({nothing}, nothing).pixels.f1(), std::nullopt);
}

TEST(Pieces, AreThoseOfOpenCvOnRandomMasks) {
    for (int seed = 1; seed <= 20; ++seed) {
        const cv::Mat1b mask = noisePicture({41, 33}, CV_8UC1, seed) > 120 + 5 * seed;
        cv::Mat labels;
        const std::vector<Piece> pieces = piecesOf(mask);
        EXPECT_EQ(std::ssize(pieces), cv::connectedComponents(mask, labels) - 1);
        cv::Mat1b rebuilt = cv::Mat1b::zeros(mask.size());
        for (const Piece& piece : pieces) {
            rebuilt(piece.bounds) ^= piece.pixels;
        }
        EXPECT_TRUE(areEqual(rebuilt, mask));
    }
}

TEST(BoxMatching, PairsWhatIsTheSameAndOnlyOnce) {
    const std::vector<cv::Rect> before{{10, 10, 20, 20}, {100, 0, 1, 200}, {300, 300, 4, 4}, {12, 12, 20, 20}};
    const std::vector<cv::Rect> after{{102, 0, 1, 190}, {13, 12, 20, 20}, {280, 280, 60, 60}};
    EXPECT_THAT(evaluation::matchBoxes(before, after), testing::ElementsAre(std::nullopt, 0, std::nullopt, 1));
}

} // namespace pickglass::test
