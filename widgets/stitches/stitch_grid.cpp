#include "widgets/stitches/stitch_grid.h"

#include <opencv2/imgproc.hpp>

#include <QGuiApplication>
#include <QPainter>

#include <cmath>

namespace pickglass {
namespace {

constexpr int pixelsPerCell = 8;
constexpr int numbersRoom = 26;
constexpr QRgb selectionColour = 0x19E0F0;

void outlineCells(QPainter& painter, const QTransform& toWidget, cv::Rect cells) {
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRect(toWidget.mapRect(toQt(cells)));
    painter.strokePath(outline, QPen(Qt::black, 5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.strokePath(outline, QPen(QColor(selectionColour), 1.5));
}

std::vector<cv::Point> cellsJoinedTo(const StitchSheet& sheet, cv::Point seed) {
    cv::Mat1b alike;
    cv::inRange(sheet.colours, sheet.colours(seed), sheet.colours(seed), alike);
    alike.setTo(0, sheet.cells != sheet.cells(seed));
    cv::floodFill(alike, seed, 1);
    std::vector<cv::Point> cells;
    cv::findNonZero(alike == 1, cells);
    return cells;
}

} // namespace

/// The mouse and the arrow keys.
class StitchGrid::Hand : public CanvasTool {
public:
    explicit Hand(StitchGrid& grid) : CanvasTool(&grid), grid_(grid) {}

    void press(QPointF at, Qt::KeyboardModifiers modifiers) override {
        const cv::Point cell = cellAt(at);
        if (!grid_.sheet_.bounds().contains(cell)) {
            return;
        }
        const bool extends = grid_.tool_ == Tool::Select && modifiers.testFlag(Qt::ShiftModifier);
        grid_.select(extends ? grid_.anchor_ : cell, cell);
        isDragging_ = grid_.tool_ != Tool::Fill;
        if (grid_.tool_ == Tool::Brush) {
            stroke_ = {cell};
        } else if (grid_.tool_ == Tool::Fill) {
            emit grid_.cellsPainted(cellsJoinedTo(grid_.sheet_, cell));
        }
    }

    void move(QPointF at) override {
        if (!isDragging_ || cellAt(at) == grid_.cursor_) {
            return;
        }
        const cv::Point from = grid_.cursor_;
        grid_.select(stroke_.empty() ? grid_.anchor_ : cellAt(at), cellAt(at));
        cv::LineIterator line(from, grid_.cursor_);
        for (int step = 1; step < line.count && !stroke_.empty(); ++step) {
            stroke_.push_back((++line).pos());
        }
    }

    void release(QPointF at) override {
        move(at);
        isDragging_ = false;
        if (!stroke_.empty()) {
            emit grid_.cellsPainted(std::exchange(stroke_, {}));
        }
    }

    void abandon() override {
        isDragging_ = false;
        stroke_.clear();
    }

    [[nodiscard]] bool takesKey(int key) const override {
        return (key == Qt::Key_A && QGuiApplication::keyboardModifiers() == Qt::ControlModifier) ||
               QList<int>{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Delete, Qt::Key_Backspace}
                   .contains(key);
    }

    void pressKey(int key, Qt::KeyboardModifiers modifiers) override {
        if (key == Qt::Key_A) {
            grid_.select(grid_.sheet_.bounds().br(), {});
        } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
            emit grid_.clearWanted();
        } else {
            const cv::Point cell = grid_.cursor_ + cv::Point(directionOfKey(key).x(), directionOfKey(key).y());
            grid_.select(modifiers.testFlag(Qt::ShiftModifier) ? grid_.anchor_ : cell, cell);
        }
    }

    void paint(QPainter& painter, const Viewport& /*viewport*/) const override {
        QColor tint(selectionColour);
        tint.setAlpha(130);
        for (const cv::Point cell : stroke_) {
            painter.fillRect(grid_.cellsToWidget().mapRect(QRectF(cell.x, cell.y, 1, 1)), tint);
        }
    }

private:
    static cv::Point cellAt(QPointF at) { return {cvFloor(at.x() / pixelsPerCell), cvFloor(at.y() / pixelsPerCell)}; }

    StitchGrid& grid_;
    bool isDragging_ = false;
    std::vector<cv::Point> stroke_;
};

StitchGrid::StitchGrid(QWidget* parent) : Canvas(parent) {
    setRulerRoom(numbersRoom);
    addGuide(this);
    setTool(new Hand(*this));
}

void StitchGrid::setSheet(StitchSheet sheet) {
    const bool isResized = sheet.cells.size() != sheet_.cells.size();
    sheet_ = std::move(sheet);
    if (isResized) {
        interruptTool();
        showPicture();
        select({0, sheet_.cells.rows}, {0, sheet_.cells.rows});
    }
    update();
}

void StitchGrid::setPhotograph(Pyramid photograph) {
    photograph_ = std::move(photograph);
    showPicture();
}

void StitchGrid::showPicture() {
    setPicture(photograph_, QSize(sheet_.cells.cols, sheet_.cells.rows) * pixelsPerCell);
}

void StitchGrid::setCover(double cover) {
    cover_ = cover;
    update();
}

void StitchGrid::setCellsShown(bool areShown) {
    areCellsShown_ = areShown;
    update();
}

cv::Rect StitchGrid::selection() const {
    return (cv::Rect(anchor_, cv::Size(1, 1)) | cv::Rect(cursor_, cv::Size(1, 1))) & sheet_.bounds();
}

std::vector<cv::Point> StitchGrid::selectedCells() const {
    const cv::Rect area = selection();
    std::vector<cv::Point> cells;
    for (int index = 0; index < area.area(); ++index) {
        cells.emplace_back(area.x + index % area.width, area.y + index / area.width);
    }
    return cells;
}

void StitchGrid::select(cv::Point anchor, cv::Point cursor) {
    const auto within = [this](cv::Point cell) {
        return cv::Point(std::max(0, std::min(cell.x, sheet_.cells.cols - 1)),
                         std::max(0, std::min(cell.y, sheet_.cells.rows - 1)));
    };
    anchor_ = within(anchor);
    cursor_ = within(cursor);
    if (isVisible()) {
        reveal({QPointF(cursor_.x, cursor_.y) * pixelsPerCell, QSizeF(pixelsPerCell, pixelsPerCell)});
    }
    update();
    emit selectionChanged();
}

QTransform StitchGrid::cellsToWidget() const {
    return viewport().toWidget().scale(pixelsPerCell, pixelsPerCell);
}

QRectF StitchGrid::visibleArea() const {
    return cellsToWidget().inverted().mapRect(QRectF(rect())) & toQt(sheet_.bounds());
}

QPoint StitchGrid::positionOf(cv::Point cell) const {
    return cellsToWidget().map(QPointF(cell.x + 0.5, cell.y + 0.5)).toPoint();
}

void StitchGrid::paint(QPainter& painter, const Viewport& /*viewport*/) const {
    const QRect visible = visibleArea().toAlignedRect();
    const cv::Rect area = cv::Rect(visible.x(), visible.y(), visible.width(), visible.height()) & sheet_.bounds();
    if (area.empty()) {
        return;
    }
    if (areCellsShown_) {
        painter.setTransform(cellsToWidget());
        paintStitches(painter, sheet_, area, photograph_.isEmpty() ? 1 : cover_);
        painter.resetTransform();
    }
    outlineCells(painter, cellsToWidget(), selection());
    paintNumbers(painter, area);
}

void StitchGrid::paintNumbers(QPainter& painter, cv::Rect area) const {
    const QRectF whole = cellsToWidget().mapRect(toQt(sheet_.bounds()));
    const QRectF frame = whole & QRectF(rect()).adjusted(0, 0, -numbersRoom - 2, -numbersRoom + 6);
    const QColor ground = palette().window().color().darker(118);
    if (frame.right() < whole.right()) { // Zoomed in, the numbers stay in sight.
        painter.fillRect(QRectF(QPointF(frame.right(), 0), size()), ground);
    }
    if (frame.bottom() < whole.bottom()) {
        painter.fillRect(QRectF(QPointF(0, frame.bottom()), size()), ground);
    }
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    painter.setFont(small);
    painter.setPen(palette().text().color());
    paintStitchNumbers(painter, sheet_.cells.size(), area, cellsToWidget(), frame);
}

GridCompanion::GridCompanion(const StitchGrid& grid, QWidget* parent) : QWidget(parent), grid_(grid) {
    setMinimumSize(100, 100);
    connect(&grid, &StitchGrid::viewChanged, this, qOverload<>(&QWidget::update));
    connect(&grid, &StitchGrid::selectionChanged, this, qOverload<>(&QWidget::update));
}

void GridCompanion::setPicture(Pyramid picture) {
    picture_ = std::move(picture);
    update();
}

void GridCompanion::paintEvent(QPaintEvent* /*event*/) {
    const QRectF area = grid_.visibleArea();
    if (area.isEmpty() || picture_.isEmpty()) {
        return;
    }
    const Viewport viewport{grid_.viewport().pictureSize, size(), area.center() * pixelsPerCell,
                            std::min(width() / area.width(), height() / area.height()) / pixelsPerCell};
    QPainter painter(this);
    picture_.paint(painter, viewport);
    outlineCells(painter, viewport.toWidget().scale(pixelsPerCell, pixelsPerCell), grid_.selection());
}

} // namespace pickglass
