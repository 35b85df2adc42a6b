#pragma once

#include "widgets/plots/plot.h"

#include <QTimer>

#include <deque>
#include <optional>

class QCPColorScale;

namespace pickglass {

/// Points coloured by a third value, of which one can be picked.
class ScatterPlot : public Plot {
    Q_OBJECT

public:
    struct Point {
        QPointF place;
        double value = 0;
    };

    ScatterPlot(const QString& title, const QString& xLabel, const QString& yLabel, const QString& valueLabel);

    /// Each state of an evolution is on show for a moment, however fast they come.
    void addPassingState(std::vector<Point> points);
    /// Shown once the passing states are over. `ringed` gets a ring.
    void setPoints(std::vector<Point> points, std::optional<int> ringed);
    [[nodiscard]] QPoint positionOf(int point);

signals:
    void pointPicked(int point);

protected:
    /// Left and Right pick the neighbours of the ringed point.
    void keyPressEvent(QKeyEvent* event) override;
    void applyColours(const QPalette& colours) override;

private:
    void showNext();

    std::deque<std::vector<Point>> passing_;
    std::vector<Point> points_;
    std::optional<int> ringed_;
    QCPColorScale* key_;
    QTimer frames_;
};

} // namespace pickglass
