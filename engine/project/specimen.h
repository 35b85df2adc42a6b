#pragma once

#include "engine/project/sample.h"

namespace pickglass {

enum class ScaleSource { Scanner, CameraSetup, DrawnLine, Disc };
QStringList storedNames(ScaleSource /*kind*/);
QString scaleSourceLabel(ScaleSource source);

/// One piece of cloth and its photograph.
struct Specimen {
    static constexpr QLatin1StringView table{"specimens"};
    static const std::vector<Column<Specimen>>& columns();

    Id<Specimen> id;
    QString name;
    std::optional<Id<Sample>> sample;

    QString file; ///< The project's own copy, relative to its folder.
    QString sha256;
    QString source; ///< What the file was called when it was imported.
    int width = 0;
    int height = 0;

    std::optional<Scale> scale;
    std::optional<ScaleSource> scaleSource;
    std::optional<cv::Rect> region; ///< The part to analyse.
    QString camera;                 ///< The set-up that was applied.
    QString flatField;              ///< That set-up's light, as a file relative to the project's folder.

    QString cube;            ///< The header of the cube that the picture was rendered from, if it was.
    QString cubeFromProject; ///< The same, relative to the project's folder.
    QString cubeDigest;
    int cubeTurns = 0;
    std::optional<cv::Rect> panel;
    QString excludedBands; ///< As `bandsText` writes them.
    bool isSynthetic = false;
    bool removed = false;

    [[nodiscard]] bool isCube() const { return !cube.isEmpty(); }
    [[nodiscard]] cv::Size size() const { return {width, height}; }

    /// Changes whenever the pixels that an analysis sees do. Results are kept in pixels, so the scale is no part.
    [[nodiscard]] QString inputFingerprint() const;

    bool operator==(const Specimen&) const = default;
};

} // namespace pickglass
