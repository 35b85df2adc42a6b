#include "engine/project/sample.h"

#include "engine/core/text.h"

namespace pickglass {

QStringList storedNames(PointsArea /*kind*/) {
    return {"m2", "yd2"};
}

QString pointsAreaLabel(PointsArea area) {
    return area == PointsArea::SquareMetres ? Text::tr("per 100 m²") : Text::tr("per 100 yd²");
}

const std::vector<Column<Sample>>& Sample::columns() {
    static const std::vector<Column<Sample>> columns{
        column<&Sample::name>("name", QT_TRANSLATE_NOOP("Text", "Name")),
        column<&Sample::customer>("customer", QT_TRANSLATE_NOOP("Text", "Customer")),
        column<&Sample::order>("order_number", QT_TRANSLATE_NOOP("Text", "Order")),
        column<&Sample::lot>("lot", QT_TRANSLATE_NOOP("Text", "Lot")),
        column<&Sample::colour>("colour", QT_TRANSLATE_NOOP("Text", "Colour")),
        column<&Sample::received>("received", QT_TRANSLATE_NOOP("Text", "Received")),
        column<&Sample::mostPoints>("most_points", QT_TRANSLATE_NOOP("Text", "Most points")),
        column<&Sample::pointsArea>("points_area", QT_TRANSLATE_NOOP("Text", "Unit of the points")),
        column<&Sample::lowestPillingGrade>("lowest_pilling_grade", QT_TRANSLATE_NOOP("Text", "Lowest pilling grade")),
        column<&Sample::pillingStage>("pilling_stage", QT_TRANSLATE_NOOP("Text", "Pilling stage")),
        column<&Sample::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

} // namespace pickglass
