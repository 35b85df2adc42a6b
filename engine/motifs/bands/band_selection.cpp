#include "engine/motifs/bands/band_selection.h"

#include "engine/core/parallel.h"
#include "engine/motifs/edges.h"

#include <opencv2/core.hpp>

namespace pickglass::motifs {

EdgeScatter measureEdgeScatter(const Cube& cube, const BandStatistics& statistics, const cv::Mat1b& counted,
                               const Progress& progress) {
    const auto count = static_cast<int>(statistics.bands.size());
    const int guides = std::min(count, 4);
    std::vector<cv::Mat1f> planes;
    for (int guide = 0; guide < guides; ++guide) {
        planes.push_back(cube.planes[statistics.bands[(2 * guide + 1) * count / (2 * guides)]]);
    }
    std::vector<cv::Point> onEdges;
    cv::findNonZero(detectEdges(planes, counted, {}, progress).edges & counted, onEdges);
    const auto edgePixels = static_cast<double>(onEdges.size());
    const double otherPixels = statistics.pixels - edgePixels;
    EdgeScatter scatter{std::vector<double>(count), std::vector<double>(count)};
    parallelFor(count, progress.part(0), [&](int index) {
        double excess = 0;
        for (const cv::Mat1f& plane = cube.planes[statistics.bands[index]]; const cv::Point point : onEdges) {
            excess += plane(point) - statistics.mean(index);
        }
        scatter.between[index] =
            edgePixels * otherPixels > 0 ? excess * excess * statistics.pixels / (edgePixels * otherPixels) : 0;
        scatter.within[index] = statistics.pixels * statistics.covariance(index, index) - scatter.between[index];
    });
    return scatter;
}

std::vector<Candidate> selectBands(const BandStatistics& statistics, const EdgeScatter& scatter,
                                   const SearchOptions& options, const Progress& progress, const FrontWatcher& watch) {
    const auto scored = [&](std::vector<Candidate> front) {
        for (Candidate& candidate : front) {
            double between = 0;
            double within = 1e-12;
            for (int& band : candidate.bands) {
                between += scatter.between[band];
                within += scatter.within[band];
                band = statistics.bands[band];
            }
            candidate.fisherScore = between / within;
        }
        return front;
    };
    const int wanted = options.bandCount ? *options.bandCount : std::clamp(virtualDimensionality(statistics), 3, 64);
    const SearchProblem problem{statistics.entropy, jointSimilarity(statistics),
                                std::min(wanted, static_cast<int>(statistics.bands.size()))};
    return scored(searchFront(problem, options, progress,
                              watch ? FrontWatcher([&](const auto& front) { watch(scored(front)); }) : FrontWatcher()));
}

} // namespace pickglass::motifs
