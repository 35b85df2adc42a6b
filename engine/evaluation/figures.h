#pragma once

#include "engine/evaluation/scores.h"

#include <QString>

#include <vector>

namespace pickglass::evaluation {

/// One named figure. The window and the command line both show these lists, and so cannot disagree.
struct Figure {
    QString key; ///< For scripts. Never translated.
    QString label;
    std::optional<double> value;
    bool isCount = false;

    /// For people; a dash where there is no value.
    [[nodiscard]] QString text() const;
};

std::vector<Figure> figuresOf(const Scores& scores);
std::vector<Figure> figuresOf(const Totals& totals);

} // namespace pickglass::evaluation
