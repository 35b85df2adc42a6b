#include "engine/project/specimen.h"

#include "engine/core/text.h"

namespace pickglass {

QStringList storedNames(ScaleSource /*kind*/) {
    return {"scanner", "camera", "line", "disc"};
}

QString scaleSourceLabel(ScaleSource source) {
    return QStringList{Text::tr("The file's resolution"), Text::tr("A camera set-up"), Text::tr("A drawn line"),
                       Text::tr("The disc's diameter")}
        .at(static_cast<int>(source));
}

const std::vector<Column<Specimen>>& Specimen::columns() {
    static const std::vector<Column<Specimen>> columns{
        column<&Specimen::name>("name", QT_TRANSLATE_NOOP("Text", "Name")),
        column<&Specimen::sample>("sample", QT_TRANSLATE_NOOP("Text", "Sample")),
        column<&Specimen::file>("file", QT_TRANSLATE_NOOP("Text", "File")),
        column<&Specimen::sha256>("sha256", QT_TRANSLATE_NOOP("Text", "Checksum")),
        column<&Specimen::source>("source", QT_TRANSLATE_NOOP("Text", "Imported from")),
        column<&Specimen::width>("width", QT_TRANSLATE_NOOP("Text", "Width")),
        column<&Specimen::height>("height", QT_TRANSLATE_NOOP("Text", "Height")),
        column<&Specimen::scale>("pixels_per_mm", QT_TRANSLATE_NOOP("Text", "Pixels per mm")),
        column<&Specimen::scaleSource>("scale_source", QT_TRANSLATE_NOOP("Text", "Source of the scale")),
        column<&Specimen::region>("region", QT_TRANSLATE_NOOP("Text", "Region")),
        column<&Specimen::camera>("camera", QT_TRANSLATE_NOOP("Text", "Camera set-up")),
        column<&Specimen::flatField>("flat_field", QT_TRANSLATE_NOOP("Text", "Flat field")),
        column<&Specimen::cube>("cube", QT_TRANSLATE_NOOP("Text", "Place of the cube")),
        column<&Specimen::cubeFromProject>("cube_from_project"),
        column<&Specimen::cubeDigest>("cube_digest"),
        column<&Specimen::cubeTurns>("cube_turns", QT_TRANSLATE_NOOP("Text", "Quarter turns")),
        column<&Specimen::panel>("panel", QT_TRANSLATE_NOOP("Text", "White panel")),
        column<&Specimen::excludedBands>("excluded_bands", QT_TRANSLATE_NOOP("Text", "Excluded bands")),
        column<&Specimen::isSynthetic>("synthetic", QT_TRANSLATE_NOOP("Text", "Synthetic")),
        column<&Specimen::removed>("removed", QT_TRANSLATE_NOOP("Text", "Removed")),
    };
    return columns;
}

QString Specimen::inputFingerprint() const {
    return QStringList{sha256, Stored<std::optional<cv::Rect>>::write(region).toString(), flatField, excludedBands}
        .join(' ');
}

} // namespace pickglass
