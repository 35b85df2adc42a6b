#include "engine/defects/published/block_evidence.h"

#include "engine/core/parallel.h"
#include "engine/core/picture.h"
#include "engine/core/statistics.h"
#include "engine/core/text.h"
#include "engine/core/tiles.h"
#include "engine/defects/published/divergence.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::defects {
namespace {

constexpr int mostBlocksUndivided = 576;
constexpr int sectionSide = 14;
constexpr int fewestBlocks = 4;

/// A GLCM has 64 levels whatever the picture's depth, and the top six bits give them.
cv::Mat1b topEightBits(const cv::Mat& picture, const Progress& progress) {
    cv::Mat1b grey(picture.size());
    parallelRows(picture.size(), progress,
                 [&](cv::Range rows) { toEightBits(toGrey(picture.rowRange(rows))).copyTo(grey.rowRange(rows)); });
    return grey;
}

int blockLength(std::optional<int> chosen, const PeriodCurve& curve, int available) {
    constexpr int withoutPeriod = 32;
    const int length = chosen.value_or(std::min({curve.period.value_or(withoutPeriod), available / 2, longestPeriod}));
    if (2 * length > available) {
        throw Error(
            Text::tr("A period of %1 pixels does not fit twice into %2 pixels of cloth.").arg(length).arg(available));
    }
    return length;
}

std::vector<Section> layOutCrop(const cv::Mat1b& cloth, cv::Point origin, cv::Size grid, cv::Size block) {
    const int side = grid.area() <= mostBlocksUndivided ? mostBlocksUndivided : sectionSide;
    std::vector<Section> sections;
    std::vector<cv::Point> corners;
    for (const cv::Rect tile : splitIntoTiles(grid, side)) {
        for (int index = 0; index < tile.area(); ++index) {
            const cv::Point corner = origin + cv::Point((tile.x + index % tile.width) * block.width,
                                                        (tile.y + index / tile.width) * block.height);
            if (cv::countNonZero(cloth(cv::Rect(corner, block))) == block.area()) {
                corners.push_back(corner);
            }
        }
        if (corners.size() >= fewestBlocks) { // A few at the cloth's edge wait to join the next section.
            sections.push_back({std::exchange(corners, {}), {}, {}});
        }
    }
    if (!sections.empty()) {
        sections.back().corners.insert(sections.back().corners.end(), corners.begin(), corners.end());
    }
    return sections;
}

/// Judged against the blocks round about, since light and drift make far ones differ on sound cloth too.
/// Sound cloth resembles at least some of its neighbours, hence a low quantile.
std::vector<float> oddnessOf(const cv::Mat1d& distances, const std::vector<cv::Point>& corners, cv::Size block) {
    constexpr int reach = 2;
    std::vector<float> oddness(distances.rows);
    std::vector<float> toNeighbours;
    for (int row = 0; row < distances.rows; ++row) {
        toNeighbours.clear();
        for (int other = 0; other < distances.cols; ++other) {
            const cv::Point gap = corners[other] - corners[row];
            if (other != row && std::abs(gap.x) <= reach * block.width && std::abs(gap.y) <= reach * block.height) {
                toNeighbours.push_back(static_cast<float>(distances(row, other)));
            }
        }
        oddness[row] = quantile(toNeighbours, 0.25);
    }
    std::vector<float> scratch = oddness;
    const RobustSpread usual = robustSpread(scratch);
    const float deviation = std::max(usual.deviation, 0.03F * usual.centre + 1e-3F); // Few blocks can agree by chance.
    for (float& value : oddness) {
        value = (value - usual.centre) / deviation;
    }
    return oddness;
}

} // namespace

cv::Mat1d BlockEvidence::distances(const Section& section) const {
    return BlockComparer(block).distances(grey, section.corners);
}

BlockEvidence gatherEvidence(const cv::Mat& picture, const cv::Mat1b& cloth, const InspectionOptions& options,
                             const Progress& progress) {
    BlockEvidence evidence;
    evidence.grey = topEightBits(picture, progress.part(0.05));
    const cv::Rect bounds = cv::boundingRect(cloth);
    evidence.across = periodAcross(evidence.grey(bounds));
    progress.throwIfCancelled();
    evidence.down = periodDown(evidence.grey(bounds));
    const cv::Size block(blockLength(options.periodAcross, evidence.across, bounds.width),
                         blockLength(options.periodDown, evidence.down, bounds.height));
    evidence.block = block;

    const cv::Size grid(bounds.width / block.width, bounds.height / block.height);
    const cv::Point spare(bounds.width % block.width, bounds.height % block.height);
    parallelFor(cropCount, progress.part(0.05), [&](int crop) {
        evidence.crops[crop] =
            layOutCrop(cloth, bounds.tl() + cv::Point(crop / 2 * spare.x, crop % 2 * spare.y), grid, block);
    });
    std::vector<Section*> sections;
    for (std::vector<Section>& crop : evidence.crops) {
        std::ranges::transform(crop, std::back_inserter(sections), [](Section& section) { return &section; });
    }
    if (sections.empty()) {
        throw Error(Text::tr("Fewer than four whole repeats lie on the cloth."));
    }

    const BlockComparer comparer(block);
    parallelFor(static_cast<int>(sections.size()), progress.part(0.9), [&](int index) {
        Section& section = *sections[index];
        const cv::Mat1d distances = comparer.distances(evidence.grey, section.corners);
        section.tree = wardLinkage(distances);
        section.oddness = oddnessOf(distances, section.corners, block);
    });
    return evidence;
}

} // namespace pickglass::defects
