#include "widgets/plots/grade_plot.h"

#include <qcustomplot.h>

#include <array>

namespace pickglass {

GradePlot::GradePlot() : Plot(tr("Grade against stage")) {
    const auto wholeGrades = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeGrades->setTickStep(1);
    plot().yAxis->setTicker(wholeGrades);
    plot().yAxis->setSubTicks(false);
    plot().yAxis->setRange(0.75, 5.25);
    plot().axisRect()->insetLayout()->setInsetAlignment(0, Qt::AlignBottom | Qt::AlignLeft);
    plot().legend->setRowSpacing(-3);
    plot().legend->setMargins({4, 0, 4, 0});
}

void GradePlot::setContent(const Content& content) {
    constexpr std::array<QRgb, 4> colours{0x2F7DE1, 0xE08A1E, 0x21A38C, 0x9A6BD0};
    constexpr std::array shapes{QCPScatterStyle::ssDisc, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle,
                                QCPScatterStyle::ssCross};
    plot().clearPlottables();
    const auto stages = QSharedPointer<QCPAxisTickerText>::create();
    for (int index = 0; index < content.stages.size(); ++index) {
        stages->addTick(index, content.stages[index]);
    }
    const QCPRange across(-0.4, static_cast<double>(content.stages.size()) - 0.6);
    plot().xAxis->setTicker(stages);
    plot().xAxis->setLabel(content.unit);
    plot().xAxis->setRange(across);
    for (size_t index = 0; index < content.curves.size(); ++index) {
        QCPGraph* graph = plot().addGraph();
        graph->setName(content.curves[index].name);
        graph->setPen(QPen(QColor(colours.at(index % colours.size())), index == 0 ? 2 : 1));
        graph->setScatterStyle({shapes.at(index % shapes.size()), 7});
        for (const QPointF point : content.curves[index].points) {
            graph->addData(point.x(), point.y());
        }
    }
    if (content.limit) {
        QCPGraph* line = plot().addGraph();
        line->setName(tr("Minimum"));
        line->setPen(QPen(QColor(0xE0352B), 1, Qt::DashLine));
        line->setData({across.lower, across.upper}, {*content.limit, *content.limit});
    }
    plot().legend->setVisible(plot().graphCount() > 1);
    redraw();
}

} // namespace pickglass
