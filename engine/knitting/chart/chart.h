#pragma once

#include "engine/knitting/chart/labels.h"

#include <opencv2/core/mat.hpp>

#include <span>
#include <vector>

namespace pickglass::knitting {

constexpr int largestChartSide = 1000;
constexpr int mostYarns = 4;

enum class YarnType : std::uint8_t { Single, Multiple };

/// One cell, in all three vocabularies. The functions of conversion.h and editing.h keep them in step.
struct Stitch {
    FrontLabel front = FrontLabel::FK;
    CompleteLabel complete = CompleteLabel::FK;
    /// Holds what the labels lose: a move's bed and distance, and which half of a cable is on top.
    Instruction instruction = Instruction::Knit;
    std::uint8_t yarn = 0;
    std::uint8_t confidence = 100; ///< Of the front label, in per cent.
    bool isGuessed = false;        ///< The labels allow several instructions, and nobody has chosen.
    bool isRepaired = false;       ///< The likeliest label broke the syntax.

    [[nodiscard]] int label(LabelSet set) const;
    bool operator==(const Stitch&) const = default;
};

/// The face of a fabric. A cell's x is its column from the left; y = 0 is the top row, which is knitted last.
class Chart {
public:
    Chart() = default;
    /// All knit. Throws an Error for a size past `largestChartSide`.
    explicit Chart(cv::Size size);

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] int rows() const { return size_.height; }
    [[nodiscard]] int columns() const { return size_.width; }
    [[nodiscard]] cv::Rect bounds() const { return {{}, size_}; }
    [[nodiscard]] bool isEmpty() const { return stitches_.empty(); }

    Stitch& operator[](cv::Point cell) { return stitches_[cell.y * size_.width + cell.x]; }
    const Stitch& operator[](cv::Point cell) const { return stitches_[cell.y * size_.width + cell.x]; }
    /// Row by row from the top.
    [[nodiscard]] std::span<Stitch> stitches() { return stitches_; }
    [[nodiscard]] std::span<const Stitch> stitches() const { return stitches_; }
    /// Nothing in the bottom row.
    [[nodiscard]] std::optional<FrontLabel> frontBelow(cv::Point cell) const;

    /// Knitters count from 1, and courses from the bottom.
    [[nodiscard]] int courseOf(cv::Point cell) const { return rows() - cell.y; }
    /// "Course 3, wale 12".
    [[nodiscard]] QString placeOf(cv::Point cell) const;

    bool operator==(const Chart&) const = default;

    YarnType yarnType = YarnType::Single;
    std::vector<cv::Vec3b> yarnColours; ///< RGB, of each `Stitch::yarn`; empty if they are not known.

private:
    cv::Size size_;
    std::vector<Stitch> stitches_;
};

/// The number of each cell's label.
cv::Mat1b labelsOf(const Chart& chart, LabelSet set);

} // namespace pickglass::knitting
