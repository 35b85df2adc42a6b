#include "engine/motifs/bands/band_selection.h"
#include "tests/support/helpers.h"

#include <bit>

namespace pickglass::test {
namespace {

/// Mixtures of `sources` spectra, with a little noise.
Cube mixtureOf(int sources, int bands) {
    cv::RNG random(3);
    Cube cube{.states = cv::Mat1b::zeros(150, 131)};
    for (int band = 0; band < bands; ++band) {
        random.fill(cube.planes.emplace_back(cube.states.size()), cv::RNG::NORMAL, 0, 0.002);
    }
    for (int source = 0; source < sources; ++source) {
        cv::Mat1f share(cube.states.size());
        random.fill(share, cv::RNG::UNIFORM, 0, 1.0 / (1 << source));
        for (cv::Mat1f& plane : cube.planes) {
            plane += share * random.uniform(0.0, 0.5);
        }
    }
    return cube;
}

motifs::BandStatistics statisticsOf(const Cube& cube) {
    return motifs::measureBands(cube, cube.usableBands(), cube.states == 0);
}

} // namespace

TEST(BandStatistics, AreThoseOfTheSoundPixels) {
    Cube cube = mixtureOf(3, 17);
    cube.states.rowRange(0, 50) = static_cast<int>(PixelState::Saturated);
    cv::Mat samples;
    for (cv::Mat1f& plane : cube.planes) {
        plane.rowRange(0, 50) = 9;
        samples.push_back(plane.rowRange(50, plane.rows).reshape(1, 1));
    }
    cv::Mat covariance;
    cv::Mat mean;
    cv::calcCovarMatrix(samples, covariance, mean, cv::COVAR_NORMAL | cv::COVAR_COLS | cv::COVAR_SCALE, CV_64F);
    const motifs::BandStatistics statistics = statisticsOf(cube);
    EXPECT_LT(cv::norm(statistics.mean, mean, cv::NORM_INF), 1e-6);
    EXPECT_LT(cv::norm(statistics.covariance, covariance, cv::NORM_INF), 1e-7);
}

TEST(BandStatistics, GiveEntropyAndSimilarityAsWorkedOutOnPaper) {
    const Cube cube{{cv::Mat1f(cv::Mat(cv::Matx14f(0.1F, 0.1F, 0.6F, 0.6F)))}, cv::Mat1b::zeros(1, 4)};
    EXPECT_NEAR(statisticsOf(cube).entropy[0], std::log(2), 1e-12);
    // With two bands each distance is twice the mean one, so both kernels give exp(-2).
    EXPECT_NEAR(jointSimilarity(statisticsOf(mixtureOf(2, 2)))(0, 1), std::exp(-4), 1e-9);
}

TEST(VirtualDimensionality, CountsTheSources) {
    EXPECT_EQ(virtualDimensionality(statisticsOf(mixtureOf(0, 20))), 0);
    EXPECT_EQ(virtualDimensionality(statisticsOf(mixtureOf(1, 20))), 1);
    EXPECT_EQ(virtualDimensionality(statisticsOf(mixtureOf(3, 20))), 3);
}

TEST(Nsga2, FindsTheExhaustiveFrontWithFewerTrials) {
    constexpr int bands = 20;
    constexpr int setSize = 5; // 15,504 sets, against 10,100 trials.
    const motifs::BandStatistics statistics = statisticsOf(mixtureOf(4, bands));
    const motifs::SearchProblem problem{statistics.entropy, jointSimilarity(statistics), setSize};
    std::vector<motifs::Candidate> all;
    for (unsigned set = 0; set < 1U << bands; ++set) {
        Bands members;
        for (int band = 0; std::popcount(set) == setSize && band < bands; ++band) {
            if ((set >> band & 1U) != 0) {
                members.push_back(band);
            }
        }
        if (!members.empty()) {
            all.push_back(problem.evaluate(members));
        }
    }
    std::vector<Bands> exhaustive;
    for (const motifs::Candidate& one : all) {
        const auto beats = [&](const motifs::Candidate& other) {
            return other.inverseEntropy < one.inverseEntropy && other.similarity < one.similarity;
        };
        if (std::ranges::none_of(all, beats)) {
            exhaustive.push_back(one.bands);
        }
    }
    ASSERT_GT(exhaustive.size(), 5U);
    std::vector<Bands> found;
    std::ranges::transform(searchFront(problem, {}), std::back_inserter(found), &motifs::Candidate::bands);
    EXPECT_THAT(found, testing::UnorderedElementsAreArray(exhaustive));
}

} // namespace pickglass::test
