#include "engine/pilling/published/classifiers/classifier.h"
#include "engine/pilling/published/classifiers/fuzzy_integral.h"
#include "engine/pilling/published/patch_scatter.h"
#include "tests/support/helpers.h"
#include "tests/support/pilled_cloth.h"

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

namespace pickglass::pilling {

using namespace test;

namespace {

/// Points round centres in the first two of 21 dimensions.
std::pair<cv::Mat1f, std::vector<int>> blobs(const std::vector<std::pair<cv::Point2f, int>>& centres,
                                             std::uint64_t seed) {
    cv::Mat1f rows(30 * static_cast<int>(centres.size()), 21);
    cv::RNG(seed).fill(rows, cv::RNG::NORMAL, 0, 0.1);
    std::vector<int> labels;
    for (int row = 0; row < rows.rows; ++row) {
        const auto& [centre, label] = centres[row % centres.size()];
        rows(row, 0) += centre.x;
        rows(row, 1) += centre.y;
        labels.push_back(label);
    }
    return {rows, labels};
}

double accuracyOn(const std::vector<std::pair<cv::Point2f, int>>& centres, ClassifierKind kind) {
    const auto [rows, labels] = blobs(centres, 1);
    const Classifier classifier = Classifier::fit(rows, labels, {kind}, {});
    const auto [fresh, truth] = blobs(centres, 2);
    double right = 0;
    for (int row = 0; row < fresh.rows; ++row) {
        right += classifier.classify(fresh.row(row)).label == truth[row] ? 1 : 0;
    }
    return right / fresh.rows;
}

cv::Mat1f plainlyFiltered(const cv::Mat& plane, const cv::Mat1f& filters, int filter, int side) {
    cv::Mat1f result;
    cv::filter2D(cv::Mat1f(plane.clone()), result, CV_32F, filters.col(filter).clone().reshape(1, side), {-1, -1}, 0,
                 cv::BORDER_CONSTANT);
    return result;
}

} // namespace

TEST(PcaNetwork, ScattersPatchesAsTheDefinitionDoes) {
    for (const int side : {5, 7}) {
        const cv::Mat picture = noisePicture({41, 23}, CV_8U, side);
        cv::Mat1d expected = cv::Mat1d::zeros(side * side, side * side);
        for (int y = 0; y + side <= picture.rows; ++y) {
            for (int x = 0; x + side <= picture.cols; ++x) {
                cv::Mat1d patch(picture(cv::Rect(x, y, side, side)).clone().reshape(1, side * side));
                patch -= cv::mean(patch);
                expected += patch * patch.t();
            }
        }
        EXPECT_LT(cv::norm(patchScatter(picture, side), expected, cv::NORM_RELATIVE | cv::NORM_L2), 1e-5);
    }
}

TEST(PcaNetwork, HashesAsTwoPlainFilteringsDo) {
    for (const int side : {5, 7}) {
        const cv::Mat picture = noisePicture({53, 37}, CV_8U);
        const PcaNetwork network = PcaNetwork::learn(std::vector{picture}, side, {});
        EXPECT_LT(cv::norm(network.second.t() * network.second, cv::Mat::eye(8, 8, CV_32F)), 1e-4);
        const auto codes = network.codes(picture);
        for (int first = 0; first < filterCount; ++first) {
            const cv::Mat1f response = plainlyFiltered(picture, network.first, first, side);
            cv::Mat1b expected = cv::Mat1b::zeros(picture.size());
            for (int second = 0; second < filterCount; ++second) {
                expected |= (plainlyFiltered(response, network.second, second, side) > 0) & (1 << second);
            }
            EXPECT_LE(cv::countNonZero(codes[first] != expected), 1); // A sum may be zero but for rounding.
        }
        const cv::Mat1f features = network.features(picture, blocksOf(picture.size(), 2));
        EXPECT_EQ(features.cols, 4 * 2048);
        EXPECT_NEAR(features.dot(features), 4 * filterCount, 1e-3);
    }
}

TEST(Classifiers, AllTellApartSeparateClasses) {
    for (int kind = 0; kind <= static_cast<int>(ClassifierKind::Fusion); ++kind) {
        EXPECT_GE(accuracyOn({{{0, 0}, 2}, {{2, 0}, 5}, {{0, 2}, 8}}, static_cast<ClassifierKind>(kind)), 0.98) << kind;
    }
}

TEST(Classifiers, OnlyTheNonLinearOnesSolveExclusiveOr) {
    using enum ClassifierKind;
    const std::vector<std::pair<cv::Point2f, int>> corners{{{0, 0}, 0}, {{2, 2}, 0}, {{0, 2}, 1}, {{2, 0}, 1}};
    EXPECT_LT(accuracyOn(corners, LinearSvm), 0.8);
    for (const auto kind : {PolynomialSvm, RbfSvm, Network, Knn, EnhancedKnn, Fusion}) {
        EXPECT_GE(accuracyOn(corners, kind), 0.95) << static_cast<int>(kind);
    }
}

TEST(Classifiers, EnhancedNeighboursGoByTheCentroidThatMovesLeast) {
    // The two of class 1 outvote the nearest, but their centroid would move by 3 and its own by a half.
    const Neighbours neighbours{cv::Mat1f({3, 1}, {1, 8, 10}), cv::Mat1i({3, 1}, {0, 1, 1}), 3};
    const cv::Mat1f query(1, 1, 0.0F);
    EXPECT_LT(neighbours.byVote(query, 2)[0], neighbours.byVote(query, 2)[1]);
    EXPECT_NEAR(neighbours.byCentroidShift(query, 2)[0], 6.0 / 7, 1e-4);
}

TEST(FuzzyIntegral, GivesTheValuesWorkedOutByHand) {
    // Densities that add up to 1 are additive: min(0.9, 0.2), min(0.6, 0.5), min(0.1, 1).
    EXPECT_NEAR(fuzzyIntegral(std::array{0.6F, 0.9F, 0.1F}, std::array{0.3F, 0.2F, 0.5F}), 0.5, 1e-6);
    // Three of a half have λ = √5 - 3, and two of them measure 1 + λ / 4.
    EXPECT_NEAR(fuzzyIntegral(std::array{1.0F, 0.9F, 0.0F}, std::array{0.5F, 0.5F, 0.5F}), 0.809017, 1e-5);
}

TEST(Tiles, CoverTheRubbedAreaAtThePapersSize) {
    const cv::Mat disc = discOfGrade(3).picture;
    const Tiles tiles = tilesOf(disc, locateSite(disc, {discScale}));
    EXPECT_GE(tiles.size(), 6U);
    for (const cv::Mat& tile : tiles) {
        EXPECT_EQ(tile.size(), cv::Size(320, 240));
        EXPECT_LT(cv::mean(tile)[0], 100); // No backdrop.
    }
    const cv::Mat tile = tileOfGrade(3, 1);
    EXPECT_EQ(tilesOf(tile, locateSite(tile, {Scale::fromDpi(225)})).size(), 1U);
}

} // namespace pickglass::pilling
