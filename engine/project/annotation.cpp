#include "engine/project/annotation.h"

namespace pickglass {

const std::vector<Column<MaskClass>>& MaskClass::columns() {
    static const std::vector<Column<MaskClass>> columns{
        column<&MaskClass::analysis>("analysis"),
        column<&MaskClass::number>("number"),
        column<&MaskClass::name>("name", QT_TRANSLATE_NOOP("Text", "Name of the class")),
        column<&MaskClass::colour>("colour", QT_TRANSLATE_NOOP("Text", "Colour of the class")),
        column<&MaskClass::isHole>("is_hole", QT_TRANSLATE_NOOP("Text", "Scores as a hole")),
        column<&MaskClass::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

const std::vector<Column<Annotation>>& Annotation::columns() {
    static const std::vector<Column<Annotation>> columns{
        column<&Annotation::specimen>("specimen"),
        column<&Annotation::analysis>("analysis"),
        column<&Annotation::name>("name"),
        column<&Annotation::isTruth>("is_truth", QT_TRANSLATE_NOOP("Text", "Is the truth")),
        column<&Annotation::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

} // namespace pickglass
