#pragma once

#include "engine/project/columns.h"

namespace pickglass {

/// What four-point scores are quoted for: a hundred of these.
enum class PointsArea { SquareMetres, SquareYards };
QStringList storedNames(PointsArea /*kind*/);
QString pointsAreaLabel(PointsArea area);

/// The cloth that a customer sent, from which specimens are cut.
struct Sample {
    static constexpr QLatin1StringView table{"samples"};
    static const std::vector<Column<Sample>>& columns();

    Id<Sample> id;
    QString name;
    QString customer;
    QString order;
    QString lot;
    QString colour;
    QDate received;

    // The buyer's limits.
    std::optional<double> mostPoints;
    PointsArea pointsArea = PointsArea::SquareMetres;
    std::optional<double> lowestPillingGrade;
    std::optional<int> pillingStage; ///< In the test's rubs, turns or minutes.

    bool removed = false;

    bool operator==(const Sample&) const = default;
};

} // namespace pickglass
