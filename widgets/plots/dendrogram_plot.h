#pragma once

#include "engine/core/cluster_tree.h"
#include "widgets/plots/plot.h"

class QCPCurve;
class QCPItemStraightLine;

namespace pickglass {

/// A cluster tree whose branches can be picked, with a cut line that can be dragged.
class DendrogramPlot : public Plot {
    Q_OBJECT

public:
    explicit DendrogramPlot(const QString& title, QWidget* parent = nullptr);

    void setTree(ClusterTree tree);
    /// Draws the cut, and the `flagged` branches in red.
    void setCut(double height, const std::vector<int>& flagged);
    void highlight(const std::vector<int>& nodes);

    /// Where a node, or the cut, is in this widget.
    [[nodiscard]] QPoint positionOf(int node);
    [[nodiscard]] QPoint cutPosition();

signals:
    void branchPicked(int node);
    void cutDragged(double height);
    void cutDropped(double height);

protected:
    void applyColours(const QPalette& colours) override;

private:
    void drawBranches(QCPCurve& curve, const std::vector<int>& nodes);
    [[nodiscard]] bool isOnCut(QPointF position);
    [[nodiscard]] double heightAt(QPointF position);
    void pressAt(QPointF position);

    ClusterTree tree_;
    std::vector<QPointF> places_;       ///< Of each node.
    std::vector<double> parentHeights_; ///< Where each node's stem ends.
    QCPCurve* branches_;
    QCPCurve* flagged_;
    QCPCurve* picked_;
    QCPItemStraightLine* cut_;
    enum class Drag { None, Held, Moved } drag_ = Drag::None;
};

} // namespace pickglass
