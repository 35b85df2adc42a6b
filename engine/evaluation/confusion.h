#pragma once

#include <opencv2/core/mat.hpp>

#include <optional>

namespace pickglass::evaluation {

/// A share from 0 to 1; nothing where it would be a share of nothing.
using Share = std::optional<double>;
Share shareOf(std::int64_t part, std::int64_t whole);

/// How a yes-or-no result compares with the truth, over pixels or blocks.
struct Confusion {
    std::int64_t hits = 0;
    std::int64_t falseAlarms = 0;
    std::int64_t misses = 0;
    std::int64_t sound = 0; ///< Unmarked in both.

    [[nodiscard]] std::int64_t total() const { return hits + falseAlarms + misses + sound; }
    [[nodiscard]] Share accuracy() const { return shareOf(hits + sound, total()); }
    [[nodiscard]] Share precision() const { return shareOf(hits, hits + falseAlarms); }
    [[nodiscard]] Share recall() const { return shareOf(hits, hits + misses); }
    [[nodiscard]] Share iou() const { return shareOf(hits, hits + falseAlarms + misses); }
    [[nodiscard]] Share f1() const { return shareOf(2 * hits, 2 * hits + falseAlarms + misses); }

    Confusion& operator+=(const Confusion& other);
    bool operator==(const Confusion&) const = default;
};

/// Anything but 0 is marked.
Confusion comparePixels(const cv::Mat1b& result, const cv::Mat1b& truth);

/// When a block counts as flagged by a result. In the truth, any marked pixel makes it defective.
enum class BlockRule {
    Touched,
    Covered, ///< For a result made of whole blocks, in which each overlaps its neighbours of the other crops.
};

/// Over the whole blocks of the four crops that start at the corners, as in Asha (2022).
Confusion compareBlocks(const cv::Mat1b& result, const cv::Mat1b& truth, cv::Size block, BlockRule rule);

/// The values of `comparisonMap`.
enum class Outcome : uchar { Sound, FalseAlarm, Miss, Hit };
cv::Mat1b comparisonMap(const cv::Mat1b& result, const cv::Mat1b& truth);
/// RGB, of each Outcome. They can be told apart with any kind of colour blindness.
cv::Vec3b outcomeColour(Outcome outcome);

} // namespace pickglass::evaluation
