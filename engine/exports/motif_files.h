#pragma once

#include "engine/core/scale.h"
#include "engine/motifs/segmentation.h"

#include <QJsonObject>

namespace pickglass::motifs {

struct MotifExport {
    cv::Mat picture;
    std::optional<Scale> scale;
    std::vector<Motif> motifs;
    std::vector<bool> kept; ///< Empty for just the whole ones.
    Bands bands;
    std::vector<double> wavelengths; ///< Of every band of the cube, or none.
    QJsonObject settings;
};

/// What `writeMotifFiles` adds to the stem: files, and last the folder of single motifs.
QStringList motifFileSuffixes();

/// The bands, the settings and each motif. It says nothing of where the cube lies or was taken.
QJsonObject describeMotifs(const MotifExport& what);

/// The scene with alpha, its mask and outlines, that description, and a picture of each kept or partial motif.
void writeMotifFiles(const QString& stem, const MotifExport& what, const Progress& progress = {});

} // namespace pickglass::motifs
