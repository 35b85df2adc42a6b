#include "widgets/plots/curve_plot.h"

#include <qcustomplot.h>

#include <array>

namespace pickglass {

CurvePlot::CurvePlot(const QString& title, const QString& xLabel, const QString& yLabel, QWidget* parent)
    : Plot(title, parent) {
    plot().xAxis->setLabel(xLabel);
    plot().yAxis->setLabel(yLabel);
    plot().setAutoAddPlottableToLegend(false);
    plot().legend->setVisible(true);
    plot().legend->setIconSize(14, 8);
    plot().legend->setRowSpacing(0);
    plot().legend->setMargins({});
    plot().axisRect()->insetLayout()->setMargins({4, 0, 0, 0});
    plot().setCursor(Qt::PointingHandCursor);
    connect(plot().xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this,
            [this] { plot().xAxis->setRangeLower(0); });
    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton) {
            pickAt(event->position());
        }
    });
}

void CurvePlot::setCurves(const std::vector<Curve>& curves) {
    constexpr std::array<QRgb, 4> colours{0x2592B5, 0xE8873A, 0x7E62C4, 0x3FA56B};
    curves_ = curves;
    plot().clearPlottables();
    for (size_t index = 0; index < curves.size(); ++index) {
        const QColor colour(colours.at(index % colours.size()));
        auto* line = new QCPCurve(plot().xAxis, plot().yAxis);
        line->setName(curves[index].name);
        line->setPen(QPen(colour, 1.4));
        line->addToLegend();
        if (curves[index].showsPoints) {
            line->setScatterStyle({QCPScatterStyle::ssCircle, colour, 5});
        }
        for (const QPointF point : curves[index].points) {
            line->addData(point.x(), point.y());
        }
        if (const std::optional<QPointF> marked = curves[index].marked) {
            QCPGraph* dot = plot().addGraph();
            dot->setScatterStyle({QCPScatterStyle::ssDisc, colour, 9});
            dot->addData(marked->x(), marked->y());
        }
    }
    plot().xAxis->setRange(0, 1); // For want of any curve.
    plot().yAxis->setRange(0, 1);
    plot().rescaleAxes();
    constexpr double roomForLegend = 1.5;
    plot().xAxis->setRange(0, 1.03 * plot().xAxis->range().upper);
    plot().yAxis->setRange(0, roomForLegend * plot().yAxis->range().upper);
    redraw();
}

void CurvePlot::showUpTo(double x) {
    plot().xAxis->setRange(0, x);
    plot().setInteraction(QCP::iRangeZoom);
    plot().axisRect()->setRangeZoom(Qt::Horizontal);
}

void CurvePlot::pickAt(QPointF position) {
    double nearest = 25; // A click further off than this picks nothing.
    std::optional<std::pair<int, int>> picked;
    for (size_t curve = 0; curve < curves_.size(); ++curve) {
        for (int index = 0; index < curves_[curve].points.size(); ++index) {
            const QPointF point = curves_[curve].points[index];
            const QLineF gap(position, {plot().xAxis->coordToPixel(point.x()), plot().yAxis->coordToPixel(point.y())});
            if (gap.length() < nearest) {
                nearest = gap.length();
                picked = {static_cast<int>(curve), index};
            }
        }
    }
    if (picked) {
        emit pointPicked(picked->first, picked->second);
    }
}

} // namespace pickglass
