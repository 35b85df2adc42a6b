#pragma once

#include "widgets/plots/plot.h"

#include <opencv2/core/mat.hpp>

#include <vector>

class QCPColorMap;
class QCPCurve;

namespace pickglass {

/// A square matrix of distances between items as a heat map, with the items in a given order.
class MatrixPlot : public Plot {
    Q_OBJECT

public:
    /// The colours span 0 to `largest` whatever the matrix, so that two plots can be compared.
    MatrixPlot(const QString& title, double largest, QWidget* parent = nullptr);

    void setMatrix(const cv::Mat1d& matrix, std::vector<int> order);
    void highlight(const std::vector<int>& items);
    /// Where the cell of two items is in this widget.
    [[nodiscard]] QPoint positionOf(int row, int column);

signals:
    void cellPicked(int row, int column);

protected:
    void applyColours(const QPalette& colours) override;

private:
    QCPColorMap* map_;
    QCPCurve* frames_;
    std::vector<int> order_;
};

} // namespace pickglass
