#pragma once

#include "widgets/canvas/canvas.h"
#include "widgets/stitches/stitch_sheet.h"

namespace pickglass {

/// A stitch sheet over a photograph, with course and wale numbers and a selection. It changes no cell itself.
class StitchGrid : public Canvas, private CanvasLayer {
    Q_OBJECT

public:
    enum class Tool { Select, Brush, Fill };

    explicit StitchGrid(QWidget* parent = nullptr);

    /// The selection stays as far as it fits.
    void setSheet(StitchSheet sheet);
    [[nodiscard]] const StitchSheet& sheet() const { return sheet_; }
    /// It is stretched over the grid. From 0 to 1, `cover` is how much of it the cells' colours hide.
    void setPhotograph(Pyramid photograph);
    void setCover(double cover);
    void setCellsShown(bool areShown);
    void chooseTool(Tool tool) { tool_ = tool; }

    /// At least one cell, unless the sheet is empty.
    [[nodiscard]] cv::Rect selection() const;
    [[nodiscard]] std::vector<cv::Point> selectedCells() const;
    [[nodiscard]] cv::Point cursorCell() const { return cursor_; }
    /// Brings `cursor` into sight. Both are kept within the sheet.
    void select(cv::Point anchor, cv::Point cursor);

    /// In cells.
    [[nodiscard]] QRectF visibleArea() const;
    [[nodiscard]] QPoint positionOf(cv::Point cell) const;

signals:
    void selectionChanged();
    /// A stroke of the brush, or the joined cells of one symbol and colour that a fill reaches.
    void cellsPainted(const std::vector<cv::Point>& cells);
    /// Delete or Backspace.
    void clearWanted();

private:
    class Hand;

    void paint(QPainter& painter, const Viewport& viewport) const override;
    void paintNumbers(QPainter& painter, cv::Rect area) const;
    void showPicture();
    [[nodiscard]] QTransform cellsToWidget() const;

    StitchSheet sheet_;
    Pyramid photograph_;
    double cover_ = 1;
    bool areCellsShown_ = true;
    Tool tool_ = Tool::Select;
    cv::Point anchor_;
    cv::Point cursor_;
};

/// Another picture of the same cells, which follows the grid's view and shows its selection.
class GridCompanion : public QWidget {
    Q_OBJECT

public:
    explicit GridCompanion(const StitchGrid& grid, QWidget* parent = nullptr);

    void setPicture(Pyramid picture);
    [[nodiscard]] const Pyramid& picture() const { return picture_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const StitchGrid& grid_;
    Pyramid picture_;
};

} // namespace pickglass
