#include "widgets/plots/scatter_plot.h"

#include "widgets/canvas/key_pointer.h"

#include <qcustomplot.h>

#include <map>

namespace pickglass {

ScatterPlot::ScatterPlot(const QString& title, const QString& xLabel, const QString& yLabel, const QString& valueLabel)
    : Plot(title), key_(addColourKey()) {
    QCPColorGradient gradient;
    gradient.setColorStops({{0, 0x4B3B9A}, {0.5, 0x21A38C}, {1, 0xF5C518}});
    key_->setGradient(gradient);
    key_->setLabel(valueLabel);
    plot().xAxis->setLabel(xLabel);
    plot().yAxis->setLabel(yLabel);
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis, key_->axis()}) {
        axis->ticker()->setTickCount(3);
        axis->setNumberPrecision(4);
    }
    plot().setCursor(Qt::PointingHandCursor);
    frames_.setInterval(40);
    frames_.callOnTimeout([this] { showNext(); });
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        std::pair<double, int> nearest(20, -1);
        for (int point = 0; point < std::ssize(points_) && !frames_.isActive(); ++point) {
            nearest = std::min(nearest, {QLineF(positionOf(point), event->position()).length(), point});
        }
        if (event->button() == Qt::LeftButton && nearest.second >= 0) {
            emit pointPicked(nearest.second);
        }
    });
}

QPoint ScatterPlot::positionOf(int point) {
    const QPointF place = points_.at(point).place;
    return {qRound(plot().xAxis->coordToPixel(place.x())), qRound(plot().yAxis->coordToPixel(place.y()))};
}

void ScatterPlot::addPassingState(std::vector<Point> points) {
    passing_.push_back(std::move(points));
    if (!frames_.isActive()) {
        frames_.start();
    }
}

void ScatterPlot::setPoints(std::vector<Point> points, std::optional<int> ringed) {
    points_ = std::move(points);
    ringed_ = ringed;
    if (!frames_.isActive()) {
        showNext();
    }
}

void ScatterPlot::showNext() {
    const bool isFinal = passing_.empty();
    const std::vector<Point> points = isFinal ? points_ : passing_.front();
    isFinal ? frames_.stop() : passing_.pop_front();
    plot().clearPlottables();
    const auto addDots = [this](const QCPScatterStyle& style) {
        QCPGraph* dots = plot().addGraph();
        dots->setLineStyle(QCPGraph::lsNone);
        dots->setScatterStyle(style);
        return dots;
    };
    if (!points.empty()) {
        const auto [lowest, highest] = std::ranges::minmax(points, {}, &Point::value);
        const QCPRange range(lowest.value, highest.value + 1e-9);
        key_->setDataRange(range);
        QCPColorGradient gradient = key_->gradient();
        gradient.setLevelCount(32);
        std::map<QRgb, QCPGraph*> byColour; // A graph for each of thousands of points would take a second.
        for (const Point& point : points) {
            const QRgb colour = gradient.color(point.value, range);
            QCPGraph*& dots = byColour[colour];
            dots = dots ? dots : addDots({QCPScatterStyle::ssDisc, QColor(colour), 7});
            dots->addData(point.place.x(), point.place.y());
        }
    }
    if (isFinal && ringed_) {
        const QPointF place = points.at(*ringed_).place;
        addDots({QCPScatterStyle::ssCircle, QPen(QColor(0xE0352B), 2), Qt::NoBrush, 15})->addData(place.x(), place.y());
    }
    plot().rescaleAxes();
    for (QCPAxis* axis : {plot().xAxis, plot().yAxis}) {
        axis->scaleRange(points.empty() ? 1 : 1.16);
    }
    redraw();
}

void ScatterPlot::keyPressEvent(QKeyEvent* event) {
    const int step = directionOfKey(event->key()).x();
    const int point = ringed_.value_or(-step) + step;
    event->setAccepted(step != 0);
    if (step != 0 && point >= 0 && point < std::ssize(points_) && !event->isAutoRepeat()) {
        emit pointPicked(point);
    }
}

void ScatterPlot::applyColours(const QPalette& colours) {
    Plot::applyColours(colours);
    colourAxis(*key_->axis(), colours);
}

} // namespace pickglass
