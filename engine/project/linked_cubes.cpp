#include "engine/project/linked_cubes.h"

#include "engine/core/cube_colour.h"
#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/picture_writer.h"

namespace pickglass {

ImportedPhotograph importCube(const ProjectFolder& folder, const io::CaptureFiles& files,
                              const io::CubeAdjustments& adjustments, const Progress& progress) {
    const Cube cube = io::readCube(files, adjustments, progress.part(0.8));
    const cv::Mat picture = trueColour(cube, progress.part(0.2));
    ImportedPhotograph imported{{.name = files.name(),
                                 .file = folder.store("photographs", io::encodePng(picture), "png", progress),
                                 .source = QFileInfo(files.cube).fileName(),
                                 .width = picture.cols,
                                 .height = picture.rows,
                                 .cubeDigest = cube.digest,
                                 .cubeTurns = adjustments.quarterTurns,
                                 .panel = adjustments.panel},
                                io::encodeJpeg(turnedClockwise(shrinkToFit(picture, ProjectFolder::thumbnailSide),
                                                               4 - adjustments.quarterTurns)),
                                io::warningsAbout(cube).join(' ')};
    imported.specimen.sha256 = QFileInfo(imported.specimen.file).baseName();
    linkToCube(imported.specimen, folder, files.cube);
    return imported;
}

void linkToCube(Specimen& specimen, const ProjectFolder& folder, const QString& header) {
    specimen.cube = QFileInfo(header).absoluteFilePath();
    specimen.cubeFromProject = QDir(folder.path()).relativeFilePath(specimen.cube);
}

io::CaptureFiles filesOfCube(const ProjectFolder& folder, const Specimen& specimen) {
    for (const QString& header : {specimen.cube, QDir(folder.path()).filePath(specimen.cubeFromProject)}) {
        if (QFileInfo::exists(header)) {
            return io::findCapture(header);
        }
    }
    throw Error(Text::tr("The cube is no longer at %1.").arg(QDir::toNativeSeparators(specimen.cube)));
}

Cube cubeOf(const ProjectFolder& folder, const Specimen& specimen, const Progress& progress) {
    if (!specimen.isCube()) {
        return cubeOfPhotograph(folder.picture(specimen, progress));
    }
    Cube cube = io::readCube(filesOfCube(folder, specimen), {specimen.cubeTurns, specimen.panel}, progress);
    if (cube.digest != specimen.cubeDigest || cube.size() != specimen.size()) {
        throw Error(Text::tr("The cube or one of its references has changed since it was imported. Find the original, "
                             "or import this one as a new specimen."));
    }
    return cube;
}

QString searchForCube(const Specimen& specimen, const QString& place, const Progress& progress) {
    QStringList headers = io::separateCaptures({place}, {}, progress).captures;
    std::ranges::stable_partition(
        headers, [&](const QString& header) { return QFileInfo(header).fileName() == specimen.source; });
    for (const QString& header : headers) {
        try {
            if (io::readCube(io::findCapture(header), {}, progress.part(0)).digest == specimen.cubeDigest) {
                return header;
            }
        } catch (const Error&) { // Some other, broken cube.
        }
        progress.advance(1.0 / headers.size());
    }
    throw Error(Text::tr("None of the %n cube(s) in this folder and below it is the one that was imported.", nullptr,
                         static_cast<int>(headers.size())));
}

} // namespace pickglass
