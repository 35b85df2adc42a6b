#pragma once

#include "widgets/plots/curve_plot.h"

namespace pickglass {

/// Grades from 1 to 5 against the stages of a test, which are evenly spaced. A point's x is its stage's index.
class GradePlot : public Plot {
    Q_OBJECT

public:
    GradePlot();

    struct Content {
        QStringList stages;
        QString unit;
        std::vector<Curve> curves;
        std::optional<double> limit;
    };
    void setContent(const Content& content);
};

} // namespace pickglass
