#pragma once

#include <opencv2/core/mat.hpp>

#include <QIcon>
#include <QPainterPath>

#include <vector>

/// A grid of coloured symbols, for the screen and for paper. A cell is one unit square, and row 0 is the top.
namespace pickglass {

struct StitchSymbol {
    QPainterPath strokes;
    QPainterPath fills;
    bool isFaint = false; ///< For the ground stitch, so that the pattern stands out.
};

/// Each has a shape of its own, so colour is never the only sign.
enum class StitchMark : uchar { None, Guessed, Doubtful, Repaired, Fault };

struct StitchSheet {
    std::vector<StitchSymbol> symbols;
    cv::Mat1b cells;   ///< Indices into `symbols`.
    cv::Mat3b colours; ///< RGB.
    cv::Mat1b marks;   ///< Of StitchMark.

    [[nodiscard]] cv::Rect bounds() const { return {{}, cells.size()}; }
};

/// The colours, lines, symbols and marks of the cells in `area`; what would be too small to see is left out.
/// With `cover` below 1, the colours let through what lies beneath.
void paintStitches(QPainter& painter, const StitchSheet& sheet, cv::Rect area, double cover = 1);

/// Wale numbers below `frame` and course numbers on its right, in the painter's own units, pen and font.
/// `toPainter` maps cells to those units. Courses count from the bottom.
void paintStitchNumbers(QPainter& painter, cv::Size grid, cv::Rect area, const QTransform& toPainter, QRectF frame);

/// One cell, for a palette or a legend.
StitchSheet singleStitch(const StitchSymbol& symbol, const cv::Vec3b& colour, StitchMark mark = StitchMark::None);
QIcon iconOf(const StitchSheet& single);

} // namespace pickglass
