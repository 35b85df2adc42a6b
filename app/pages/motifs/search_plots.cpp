#include "app/pages/motifs/search_plots.h"

#include "widgets/plots/curve_plot.h"
#include "widgets/plots/scatter_plot.h"

#include <QHBoxLayout>

namespace pickglass::motifs {
namespace {

std::vector<ScatterPlot::Point> pointsOf(const std::vector<Candidate>& front) {
    std::vector<ScatterPlot::Point> points;
    for (const Candidate& candidate : front) {
        points.push_back({{candidate.inverseEntropy, candidate.similarity}, candidate.fisherScore});
    }
    return points;
}

} // namespace

SearchPlots::SearchPlots(QWidget* spectra)
    : frontPlot_(new ScatterPlot(tr("Pareto front"), tr("1 / entropy. Click a point to use it"), tr("Similarity (JSS)"),
                                 tr("Fisher score"))),
      areas_(new CurvePlot(tr("Areas"), tr("log₁₀ of pixels"), tr("Pieces"))) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(frontPlot_, 9);
    layout->addWidget(spectra, 8);
    layout->addWidget(areas_, 4);
    connect(frontPlot_, &ScatterPlot::pointPicked, this,
            [this](int point) { emit bandsPicked(front_.at(point).bands); });
}

void SearchPlots::showPassingFront(const std::vector<Candidate>& front) {
    frontPlot_->addPassingState(pointsOf(front));
}

void SearchPlots::showResult(const Segmentation& result, int smallestArea) {
    front_ = result.front;
    const auto used = std::ranges::find(front_, result.bands, &Candidate::bands);
    frontPlot_->setPoints(pointsOf(front_),
                          used == front_.end() ? std::nullopt : std::optional(static_cast<int>(used - front_.begin())));

    constexpr double binsPerDecade = 4;
    std::map<int, int> counts;
    for (const int area : result.areas) {
        ++counts[static_cast<int>(binsPerDecade * std::log10(area))];
    }
    Curve bars{.name = tr("Limit: %1 px").arg(smallestArea), .marked = QPointF(std::log10(smallestArea), 0)};
    for (const auto& [bin, count] : counts) {
        const QRectF bar(bin / binsPerDecade, 0, 1 / binsPerDecade, count);
        bars.points << bar.topLeft() << bar.bottomLeft() << bar.bottomRight() << bar.topRight();
    }
    areas_->setCurves(result.areas.empty() ? std::vector<Curve>() : std::vector{bars});
}

} // namespace pickglass::motifs
