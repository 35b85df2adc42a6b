#include "widgets/plots/matrix_plot.h"

#include <qcustomplot.h>

#include <set>

namespace pickglass {

MatrixPlot::MatrixPlot(const QString& title, double largest, QWidget* parent)
    : Plot(title, parent), map_(new QCPColorMap(plot().xAxis, plot().yAxis)),
      frames_(new QCPCurve(plot().xAxis, plot().yAxis)) {
    QCPColorGradient gradient;
    gradient.setColorStops({{0, 0x0B0A2A}, {0.3, 0x3B2F7E}, {0.55, 0xB5367A}, {0.78, 0xFB8861}, {1, 0xFCFDBF}});
    map_->setColorScale(addColourKey());
    map_->setGradient(gradient);
    map_->setInterpolate(false);
    map_->setDataRange({0, largest});
    frames_->setPen(QPen(QColor(0x19E0F0), 1.5));
    plot().xAxis->setTicks(false);
    plot().yAxis->setTicks(false);
    plot().yAxis->setRangeReversed(true);
    plot().xAxis->setLabel(tr("Blocks, in the tree's order"));
    plot().setCursor(Qt::PointingHandCursor);

    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        const auto column = static_cast<size_t>(qRound(plot().xAxis->pixelToCoord(event->position().x())));
        const auto row = static_cast<size_t>(qRound(plot().yAxis->pixelToCoord(event->position().y())));
        if (event->button() == Qt::LeftButton && row < order_.size() && column < order_.size()) {
            emit cellPicked(order_[row], order_[column]);
        }
    });
}

void MatrixPlot::setMatrix(const cv::Mat1d& matrix, std::vector<int> order) {
    order_ = std::move(order);
    const auto count = static_cast<int>(order_.size());
    map_->data()->setSize(count, count);
    map_->data()->setRange({0, count - 1.0}, {0, count - 1.0});
    for (int row = 0; row < count; ++row) {
        for (int column = 0; column < count; ++column) {
            map_->data()->setCell(column, row, matrix(order_[row], order_[column]));
        }
    }
    plot().xAxis->setRange(-0.5, count - 0.5);
    plot().yAxis->setRange(-0.5, count - 0.5);
    highlight({});
}

void MatrixPlot::highlight(const std::vector<int>& items) {
    const std::set<int> wanted(items.begin(), items.end());
    const auto isWanted = [&](int item) { return wanted.contains(item); };
    const double end = static_cast<double>(order_.size()) - 0.5;
    const double gap = qQNaN();
    frames_->data()->clear();
    for (auto first = std::ranges::find_if(order_, isWanted); first != order_.end();) {
        const auto last = std::find_if_not(first, order_.end(), isWanted);
        const double from = static_cast<double>(first - order_.begin()) - 0.5;
        const double to = static_cast<double>(last - order_.begin()) - 0.5;
        frames_->addData({from, from, to, to, from, gap, -0.5, end, end, -0.5, -0.5, gap},
                         {-0.5, end, end, -0.5, -0.5, gap, from, from, to, to, from, gap});
        first = std::find_if(last, order_.end(), isWanted);
    }
    redraw();
}

QPoint MatrixPlot::positionOf(int row, int column) {
    const auto place = [&](int item) { return static_cast<double>(std::ranges::find(order_, item) - order_.begin()); };
    return map_->coordsToPixels(place(column), place(row)).toPoint();
}

void MatrixPlot::applyColours(const QPalette& colours) {
    Plot::applyColours(colours);
    colourAxis(*map_->colorScale()->axis(), colours);
}

} // namespace pickglass
