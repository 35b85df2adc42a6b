#include "engine/core/cluster_tree.h"
#include "tests/support/helpers.h"

namespace pickglass::test {
namespace {

cv::Mat1d distancesBetween(const cv::Mat1d& points) {
    cv::Mat1d distances(points.rows, points.rows);
    for (int row = 0; row < points.rows; ++row) {
        for (int column = 0; column < points.rows; ++column) {
            distances(row, column) = cv::norm(points.row(row), points.row(column));
        }
    }
    return distances;
}

/// Ward's criterion as it is defined, from the clusters' centroids, and tried on every pair.
std::vector<double> wardHeightsByDefinition(const cv::Mat1d& points) {
    std::vector<std::pair<cv::Mat1d, double>> clusters(points.rows);
    for (int row = 0; row < points.rows; ++row) {
        clusters[row] = {points.row(row).clone(), 1};
    }
    std::vector<double> heights;
    while (clusters.size() > 1) {
        std::tuple<double, size_t, size_t> best{1e9, 0, 0};
        for (size_t a = 0; a < clusters.size(); ++a) {
            for (size_t b = a + 1; b < clusters.size(); ++b) {
                const double weight =
                    2 * clusters[a].second * clusters[b].second / (clusters[a].second + clusters[b].second);
                best = std::min(best, {std::sqrt(weight) * cv::norm(clusters[a].first, clusters[b].first), a, b});
            }
        }
        const auto [height, a, b] = best;
        const double size = clusters[a].second + clusters[b].second;
        clusters[a] = {
            cv::Mat1d((clusters[a].first * clusters[a].second + clusters[b].first * clusters[b].second) / size), size};
        clusters.erase(clusters.begin() + static_cast<std::ptrdiff_t>(b));
        heights.push_back(height);
    }
    return heights;
}

} // namespace

TEST(WardLinkage, MatchesAWorkedExample) {
    const ClusterTree tree = wardLinkage(distancesBetween(cv::Mat1d({0.0, 1.0, 10.0, 13.0})));
    ASSERT_EQ(tree.merges.size(), 3U);
    EXPECT_DOUBLE_EQ(tree.merges[0].height, 1);
    EXPECT_DOUBLE_EQ(tree.merges[1].height, 3);
    EXPECT_DOUBLE_EQ(tree.merges[2].height, std::sqrt(2.0) * 11);
    EXPECT_THAT(tree.itemsBelow(5), testing::ElementsAre(2, 3));
    EXPECT_THAT(tree.clustersAt(2), testing::ElementsAre(4, 2, 3));
}

TEST(WardLinkage, MatchesTheDefinitionOnRandomPoints) {
    for (int seed = 1; seed <= 10; ++seed) {
        cv::Mat1d points(5 + 3 * seed, 3);
        cv::RNG(seed).fill(points, cv::RNG::NORMAL, 0, 1);
        const ClusterTree tree = wardLinkage(distancesBetween(points));
        std::vector<double> heights;
        std::ranges::transform(tree.merges, std::back_inserter(heights), &ClusterTree::Merge::height);
        EXPECT_THAT(heights, testing::Pointwise(testing::DoubleNear(1e-9), wardHeightsByDefinition(points)));
        EXPECT_EQ(tree.itemsBelow(tree.root()).size(), static_cast<size_t>(points.rows));
    }
}

TEST(WardLinkage, CopesWithEqualDistances) {
    const ClusterTree tree = wardLinkage(cv::Mat1d(0.3 - 0.3 * cv::Mat1d::eye(6, 6)));
    EXPECT_THAT(tree.itemsBelow(tree.root()), testing::UnorderedElementsAre(0, 1, 2, 3, 4, 5));
}

} // namespace pickglass::test
