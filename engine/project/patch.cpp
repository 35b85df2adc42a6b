#include "engine/project/patch.h"

namespace pickglass {

QVariant Stored<PatchCorners>::write(const PatchCorners& corners) {
    QStringList parts;
    for (const cv::Point2f corner : corners) {
        parts << QString("%1,%2").arg(corner.x, 0, 'f', 1).arg(corner.y, 0, 'f', 1);
    }
    return parts.join(' ');
}

PatchCorners Stored<PatchCorners>::read(const QVariant& stored) {
    const QStringList parts = stored.toString().replace(' ', ',').split(',');
    PatchCorners corners;
    for (int index = 0; index < std::ssize(corners); ++index) {
        corners[index] = {parts.value(2 * index).toFloat(), parts.value(2 * index + 1).toFloat()};
    }
    return corners;
}

const std::vector<Column<Patch>>& Patch::columns() {
    static const std::vector<Column<Patch>> columns{
        column<&Patch::specimen>("specimen"),
        column<&Patch::name>("name", QT_TRANSLATE_NOOP("Text", "Name")),
        column<&Patch::corners>("corners", QT_TRANSLATE_NOOP("Text", "Corners")),
        column<&Patch::wales>("wales", QT_TRANSLATE_NOOP("Text", "Wales")),
        column<&Patch::courses>("courses", QT_TRANSLATE_NOOP("Text", "Courses")),
        column<&Patch::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

QString Patch::placement() const {
    return QString("%1 %2x%3").arg(Stored<PatchCorners>::write(corners).toString()).arg(wales).arg(courses);
}

const std::vector<Column<OwnChart>>& OwnChart::columns() {
    static const std::vector<Column<OwnChart>> columns{
        column<&OwnChart::specimen>("specimen"),
        column<&OwnChart::patch>("patch"),
        column<&OwnChart::chart>("chart"),
        column<&OwnChart::revision>("revision"),
        column<&OwnChart::lastEdit>("last_edit", QT_TRANSLATE_NOOP("Text", "Chart")),
        column<&OwnChart::removed>("removed", QT_TRANSLATE_NOOP("Text", "Chart withdrawn")),
    };
    return columns;
}

} // namespace pickglass
