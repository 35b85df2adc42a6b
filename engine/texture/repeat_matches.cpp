#include "engine/texture/repeat_matches.h"

#include "engine/core/parallel.h"
#include "engine/core/statistics.h"
#include "engine/core/tiles.h"
#include "engine/texture/planes.h"

#include <opencv2/imgproc.hpp>

#include <QVarLengthArray>

#include <limits>

namespace pickglass {
namespace {

constexpr int side = matchShiftsASide;
/// The outermost shifts serve only to interpolate, and one more allows for sag.
constexpr int shiftsARepeat = side - 3;
constexpr int tileBlocks = 24;
constexpr int enoughCopies = 9;
constexpr float noMatch = std::numeric_limits<float>::infinity();

using ShiftTable = std::array<float, size_t{side} * side>;

/// The pattern shrunk until one repeat fits the shifts of the kernel, with an empty margin for every search.
struct Guide {
    cv::Size grid;
    std::vector<cv::Point> cells; ///< The first shift of each search, those to be preferred first.
    cv::Point origin;
    cv::Mat1f values;
    cv::Mat1f valid;
    cv::Mat1f validInBlock; ///< The sum of `valid` over the block that starts at each pixel.
};

/// A thread fault runs along its own row or column and would vouch for itself, so cells there come last.
std::vector<cv::Point> searchCells(cv::Point spacing) {
    std::vector<cv::Point> cells;
    for (const bool inLine : {false, true}) {
        for (int row = -2; row <= 2; ++row) {
            for (int column = -2; column <= 2; ++column) {
                if ((row == 0 || column == 0) == inLine && (row != 0 || column != 0)) {
                    cells.emplace_back(column * spacing.x - side / 2, row * spacing.y - side / 2);
                }
            }
        }
    }
    return cells;
}

Guide makeGuide(const cv::Mat1f& pattern, const cv::Mat1b& cloth, cv::Size2d cell, const Progress& progress) {
    const auto blocks = [](int length, double repeat, double otherRepeat) {
        const double shrink = std::max({repeat, otherRepeat / 2.5, double{shiftsARepeat}}) / shiftsARepeat;
        return std::max(2, static_cast<int>(length / shrink / matchBlockSide));
    };
    Guide guide;
    guide.grid = {blocks(pattern.cols, cell.width, cell.height), blocks(pattern.rows, cell.height, cell.width)};
    const cv::Size size = guide.grid * matchBlockSide;

    // Where there is room the cells stand apart, so that most lie outside even a large flaw.
    const auto spread = [](int length) { return std::clamp(cvRound(length / 5.5), side - 2, 2 * side); };
    const cv::Point spacing(spread(size.width), spread(size.height));
    guide.cells = searchCells(spacing);
    guide.origin = 2 * spacing + cv::Point(side, side);

    const cv::Rect inside(guide.origin, size);
    guide.values = cv::Mat1f::zeros(size + cv::Size(2 * guide.origin));
    guide.valid = guide.values.clone();
    const cv::Mat1b smallCloth = resizedMask(cloth, size);
    blurred(resampled(pattern, size, progress), 0.6, progress).copyTo(guide.values(inside), smallCloth);
    guide.valid(inside).setTo(1, smallCloth);
    cv::boxFilter(guide.valid, guide.validInBlock, -1, {matchBlockSide, matchBlockSide}, {0, 0}, false);
    return guide;
}

struct Match {
    cv::Point2f shift; ///< From the cell's first shift.
    float cost = noMatch;
    bool cellIsWhole = false; ///< Otherwise the true match may lie off the cloth, and this one be false.
};

/// The lowest point of the quadratic through the costs round `at`. Damped, since along a stripe there is none.
cv::Point2f subpixelOffset(const ShiftTable& costs, int at) {
    const float slopeX = (costs[at + 1] - costs[at - 1]) / 2;
    const float slopeY = (costs[at + side] - costs[at - side]) / 2;
    float curveX = costs[at + 1] + costs[at - 1] - 2 * costs[at];
    float curveY = costs[at + side] + costs[at - side] - 2 * costs[at];
    const float twist = (costs[at + side + 1] + costs[at - side - 1] - costs[at + side - 1] - costs[at - side + 1]) / 4;
    const float damping = 0.03F * (curveX + curveY);
    curveX += damping;
    curveY += damping;
    const float determinant = curveX * curveY - twist * twist;
    if (!std::isfinite(determinant) || determinant <= 0 || curveX <= 0) {
        return {};
    }
    return {std::clamp((twist * slopeY - curveY * slopeX) / determinant, -1.0F, 1.0F),
            std::clamp((twist * slopeX - curveX * slopeY) / determinant, -1.0F, 1.0F)};
}

/// Finds the matches of one tile of blocks.
class TileMatcher {
public:
    TileMatcher(const Guide& guide, cv::Rect tile)
        : guide_(guide), tile_(tile), reach_(grown(tile, 1) & cv::Rect({}, guide.grid)), sums_(reach_.area()) {}

    void searchCell(cv::Point cell, std::vector<std::vector<Match>>& matches) {
        for (int index = 0; index < reach_.area(); ++index) {
            const cv::Point target = pixelOf(reach_.tl() + cv::Point(index % reach_.width, index / reach_.width));
            blockDifferences(&guide_.values(target), &guide_.values(target + cell), &guide_.valid(target + cell),
                             guide_.values.cols, sums_[index].data());
        }
        for (int index = 0; index < tile_.area(); ++index) {
            matches[index].push_back(bestMatch(tile_.tl() + cv::Point(index % tile_.width, index / tile_.width), cell));
        }
    }

private:
    [[nodiscard]] cv::Point pixelOf(cv::Point block) const { return guide_.origin + block * matchBlockSide; }

    /// Judged over the block and its eight neighbours, so that a small flaw cannot pull the match its way.
    [[nodiscard]] Match bestMatch(cv::Point block, cv::Point cell) const {
        constexpr float neighbourWeight = 0.6F;
        std::array<BlockCosts, 9> blocks;
        size_t count = 0;
        float fullOverlap = 0;
        const cv::Rect window = grown({block, cv::Size(1, 1)}, 1) & reach_;
        for (int row = window.y; row < window.br().y; ++row) {
            for (int column = window.x; column < window.br().x; ++column) {
                const float weight = (row == block.y ? 1 : neighbourWeight) * (column == block.x ? 1 : neighbourWeight);
                blocks[count++] = {sums_[(row - reach_.y) * reach_.width + column - reach_.x].data(),
                                   &guide_.validInBlock(pixelOf({column, row}) + cell), weight};
                fullOverlap += weight * matchBlockSide * matchBlockSide;
            }
        }
        ShiftTable costs;
        const auto [at, cellIsWhole] =
            poolCosts(std::span(blocks).first(count), guide_.values.cols, 0.35F * fullOverlap, costs.data());
        return {cv::Point2f(cv::Point(at % side, at / side)) + subpixelOffset(costs, at), costs[at], cellIsWhole};
    }

    const Guide& guide_;
    cv::Rect tile_;
    cv::Rect reach_;
    std::vector<ShiftTable> sums_;
};

Copies chooseCopies(const std::vector<Match>& matches, const std::vector<cv::Point>& cells) {
    QVarLengthArray<float, 32> trusted{std::ranges::min(matches, {}, &Match::cost).cost};
    for (const Match& match : matches) {
        if (match.cellIsWhole) {
            trusted.push_back(match.cost);
        }
    }
    const float limit = 2 * median(trusted);
    Copies copies;
    for (size_t index = 0; index < matches.size(); ++index) {
        if (index >= mostCopies && copies.count >= enoughCopies) {
            break;
        }
        const Match& match = matches[index];
        if (match.cost < noMatch && (match.cellIsWhole || match.cost <= limit)) {
            copies.shifts[copies.count++] = (cv::Point2f(cells[index]) + match.shift) / matchBlockSide;
        }
    }
    return copies;
}

} // namespace

RepeatMatches matchRepeats(const cv::Mat1f& pattern, const cv::Mat1b& cloth, cv::Size2d cell,
                           const Progress& progress) {
    const Guide guide = makeGuide(pattern, cloth, cell, progress.part(0));
    RepeatMatches result{guide.grid, std::vector<Copies>(guide.grid.area())};
    const std::vector<cv::Rect> tiles = splitIntoTiles(guide.grid, tileBlocks);
    parallelFor(static_cast<int>(tiles.size()), progress, [&](int tileIndex) {
        const cv::Rect tile = tiles[tileIndex];
        TileMatcher matcher(guide, tile);
        std::vector<std::vector<Match>> matches(tile.area());
        for (std::vector<Match>& ofBlock : matches) {
            ofBlock.reserve(guide.cells.size());
        }
        for (size_t index = 0; index < guide.cells.size(); ++index) {
            const auto isServed = [&](const auto& found) {
                return chooseCopies(found, guide.cells).count >= enoughCopies;
            };
            if (index == mostCopies && std::ranges::all_of(matches, isServed)) {
                break;
            }
            matcher.searchCell(guide.cells[index], matches);
        }
        for (int index = 0; index < tile.area(); ++index) {
            result.copies[(tile.y + index / tile.width) * guide.grid.width + tile.x + index % tile.width] =
                chooseCopies(matches[index], guide.cells);
        }
    });
    return result;
}

} // namespace pickglass
