#pragma once

#include "widgets/plots/plot.h"

#include <optional>
#include <vector>

namespace pickglass {

struct Curve {
    QString name;
    QList<QPointF> points;
    std::optional<QPointF> marked; ///< Gets a dot.
    bool showsPoints = false;
};

/// A few named curves over shared axes that start at zero.
class CurvePlot : public Plot {
    Q_OBJECT

public:
    CurvePlot(const QString& title, const QString& xLabel, const QString& yLabel, QWidget* parent = nullptr);

    void setCurves(const std::vector<Curve>& curves);

    /// Shows only the start of the curves. The wheel then brings the rest into view.
    void showUpTo(double x);

signals:
    /// The point nearest to a click.
    void pointPicked(int curve, int index);

private:
    void pickAt(QPointF position);

    std::vector<Curve> curves_;
};

} // namespace pickglass
