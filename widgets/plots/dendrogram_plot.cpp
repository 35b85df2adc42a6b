#include "widgets/plots/dendrogram_plot.h"

#include <qcustomplot.h>

namespace pickglass {

DendrogramPlot::DendrogramPlot(const QString& title, QWidget* parent)
    : Plot(title, parent), branches_(new QCPCurve(plot().xAxis, plot().yAxis)),
      flagged_(new QCPCurve(plot().xAxis, plot().yAxis)), picked_(new QCPCurve(plot().xAxis, plot().yAxis)),
      cut_(new QCPItemStraightLine(&plot())) {
    for (QCPCurve* curve : {branches_, flagged_, picked_}) {
        curve->setAntialiased(false);
    }
    flagged_->setPen(QPen(QColor(0xE5413A), 2));
    picked_->setPen(QPen(QColor(0x12B5C9), 2));
    cut_->setPen(QPen(QColor(0xE8873A), 2, Qt::DashLine));
    plot().xAxis->setTicks(false);
    plot().xAxis->setLabel(tr("Click a branch, or drag the dashed cut"));
    plot().yAxis->setLabel(tr("Merge height"));

    connect(&plot(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && !places_.empty()) {
            pressAt(event->position());
        }
    });
    connect(&plot(), &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        plot().setCursor(drag_ != Drag::None || isOnCut(event->position()) ? Qt::SplitVCursor : Qt::PointingHandCursor);
        if (drag_ != Drag::None) {
            drag_ = Drag::Moved;
            emit cutDragged(heightAt(event->position()));
        }
    });
    connect(&plot(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (std::exchange(drag_, Drag::None) == Drag::Moved) {
            emit cutDropped(heightAt(event->position()));
        }
    });
}

void DendrogramPlot::setTree(ClusterTree tree) {
    tree_ = std::move(tree);
    const double top = 1.15 * std::max(1e-3, tree_.height(tree_.root()));
    places_.assign(tree_.root() + 1, {});
    parentHeights_.assign(tree_.root() + 1, tree_.height(tree_.root()));
    for (double place = 0; const int item : tree_.itemsBelow(tree_.root())) {
        places_[item] = {place++, 0};
    }
    for (int node = tree_.items(); node <= tree_.root(); ++node) {
        const ClusterTree::Merge& merge = tree_.mergeOf(node);
        places_[node] = {(places_[merge.first].x() + places_[merge.second].x()) / 2, merge.height};
        parentHeights_[merge.first] = parentHeights_[merge.second] = merge.height;
    }
    plot().xAxis->setRange(-1, tree_.items());
    plot().yAxis->setRange(0, top);
    drawBranches(*branches_, {tree_.root()});
    drawBranches(*flagged_, {});
    highlight({});
}

void DendrogramPlot::setCut(double height, const std::vector<int>& flagged) {
    const double shown = std::min(height, 0.98 * plot().yAxis->range().upper); // It must stay within reach.
    cut_->point1->setCoords(0, shown);
    cut_->point2->setCoords(1, shown);
    drawBranches(*flagged_, flagged);
}

void DendrogramPlot::highlight(const std::vector<int>& nodes) {
    drawBranches(*picked_, nodes);
}

void DendrogramPlot::drawBranches(QCPCurve& curve, const std::vector<int>& nodes) {
    QList<double> xs;
    QList<double> ys;
    for (std::vector<int> pending = nodes; !pending.empty();) {
        const int node = pending.back();
        pending.pop_back();
        xs << places_[node].x() << places_[node].x() << qQNaN();
        ys << places_[node].y() << parentHeights_[node] << qQNaN();
        if (!tree_.isItem(node)) {
            const ClusterTree::Merge& merge = tree_.mergeOf(node);
            xs << places_[merge.first].x() << places_[merge.second].x() << qQNaN();
            ys << merge.height << merge.height << qQNaN();
            pending.insert(pending.end(), {merge.first, merge.second});
        }
    }
    curve.setData(xs, ys);
    redraw();
}

QPoint DendrogramPlot::positionOf(int node) {
    return branches_->coordsToPixels(places_[node].x(), (places_[node].y() + parentHeights_[node]) / 2).toPoint();
}

QPoint DendrogramPlot::cutPosition() {
    return cut_->point1->pixelPosition().toPoint();
}

bool DendrogramPlot::isOnCut(QPointF position) {
    return std::abs(position.y() - cutPosition().y()) <= 5;
}

double DendrogramPlot::heightAt(QPointF position) {
    return std::clamp(plot().yAxis->pixelToCoord(position.y()), 0.0, plot().yAxis->range().upper);
}

void DendrogramPlot::pressAt(QPointF position) {
    if (isOnCut(position)) {
        drag_ = Drag::Held;
        return;
    }
    // A node is drawn as its bar and the stem above it.
    const auto distanceTo = [&](int node) {
        const auto pixel = [&](double x, double y) { return QCPVector2D(branches_->coordsToPixels(x, y)); };
        const QPointF place = places_[node];
        const QCPVector2D point(position);
        const double toStem =
            point.distanceSquaredToLine(pixel(place.x(), place.y()), pixel(place.x(), parentHeights_[node]));
        return tree_.isItem(node)
                   ? toStem
                   : std::min(toStem,
                              point.distanceSquaredToLine(pixel(places_[tree_.mergeOf(node).first].x(), place.y()),
                                                          pixel(places_[tree_.mergeOf(node).second].x(), place.y())));
    };
    int nearest = tree_.root();
    for (int node = nearest - 1; node >= 0; --node) {
        nearest = distanceTo(node) < distanceTo(nearest) ? node : nearest;
    }
    emit branchPicked(nearest);
}

void DendrogramPlot::applyColours(const QPalette& colours) {
    Plot::applyColours(colours);
    QColor ink = colours.text().color();
    ink.setAlpha(170);
    branches_->setPen(QPen(ink, 1));
}

} // namespace pickglass
