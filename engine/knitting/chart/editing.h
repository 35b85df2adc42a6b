#pragma once

#include "engine/knitting/chart/chart.h"

#include <variant>

/// Changes that keep a chart's three vocabularies in step. Labels far from a change stay as they are.
namespace pickglass::knitting {

struct Yarn {
    std::uint8_t index = 0;
    bool operator==(const Yarn&) const = default;
};
using Paint = std::variant<FrontLabel, CompleteLabel, Instruction, Yarn>;
Paint paintOf(LabelSet set, int number);

/// A person's choice, so the cells are no longer in doubt. A cell that already has the label keeps its instruction.
Chart painted(const Chart& chart, std::span<const cv::Point> cells, const Paint& paint);
/// The person has looked at the cells, and takes their labels as they are, and if `withGuesses`, their instructions.
Chart accepted(Chart chart, std::span<const cv::Point> cells, bool withGuesses);

/// Knits and moves go to the other bed, and each cable touched gets its other half on top.
Chart turnedOver(const Chart& chart, std::span<const cv::Point> cells);
/// A move by one needle becomes a move by two, and the reverse.
Chart withOtherDistance(const Chart& chart, std::span<const cv::Point> cells);

/// `area` lies within the chart.
Chart cropped(const Chart& chart, cv::Rect area);
/// Fills `area` with repeats of `piece`, from its bottom left, where knitting starts. What is outside the chart is
/// lost.
Chart tiled(const Chart& chart, cv::Rect area, const Chart& piece);
/// Keeps the bottom left; new cells are knit.
Chart resized(const Chart& old, cv::Size size);
/// Left and right swapped.
Chart mirrored(const Chart& chart);
/// The other face of a single-yarn fabric.
Chart seenFromBehind(const Chart& chart);
/// With its complete labels worked out anew. A single yarn is yarn 0.
Chart withYarnType(Chart chart, YarnType yarnType);

} // namespace pickglass::knitting
