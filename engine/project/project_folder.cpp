#include "engine/project/project_folder.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"

#include <QCryptographicHash>

namespace pickglass {
namespace {

QString sha256Of(const QByteArray& content, const Progress& progress) {
    constexpr qsizetype chunk = 8 << 20;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qsizetype at = 0; at < content.size(); at += chunk) {
        progress.throwIfCancelled();
        hash.addData(QByteArrayView(content).sliced(at, std::min(chunk, content.size() - at)));
    }
    return hash.result().toHex();
}

} // namespace

ImportedPhotograph ProjectFolder::import(const QByteArray& file, const QString& sourcePath,
                                         const std::optional<CameraSetup>& camera, const Progress& progress) const {
    const io::Photograph photograph = io::decodePhotograph(file, progress.part(0.7));
    const QFileInfo source(sourcePath);
    ImportedPhotograph imported;
    Specimen& specimen = imported.specimen;
    specimen.name = source.completeBaseName().isEmpty() ? source.fileName() : source.completeBaseName();
    specimen.source = source.fileName();
    specimen.width = photograph.picture.cols;
    specimen.height = photograph.picture.rows;
    if (photograph.scale) {
        specimen.scale = photograph.scale;
        specimen.scaleSource = ScaleSource::Scanner;
    }

    if (camera && camera->size != specimen.size()) {
        imported.warning =
            Text::tr("It is %1 × %2 pixels, but the camera set-up “%5” is for %3 × %4. The set-up's scale "
                     "and flat field were not applied.")
                .arg(specimen.width)
                .arg(specimen.height)
                .arg(camera->size.width)
                .arg(camera->size.height)
                .arg(camera->name);
    } else if (camera) {
        specimen.camera = camera->name;
        if (camera->scale) {
            specimen.scale = camera->scale;
            specimen.scaleSource = ScaleSource::CameraSetup;
        }
        if (!camera->flatField.isEmpty()) {
            specimen.flatField = store("flat-fields", camera->flatField, "png");
        }
    }

    imported.thumbnail = io::encodeJpeg(toEightBits(shrinkToFit(photograph.picture, thumbnailSide)));
    const QString suffix = source.suffix().toLower();
    specimen.file =
        store("photographs", file, io::pictureNamePatterns().contains("*." + suffix) ? suffix : "img", progress);
    specimen.sha256 = QFileInfo(specimen.file).baseName();
    return imported;
}

cv::Mat ProjectFolder::picture(const Specimen& specimen, const Progress& progress) const {
    const QByteArray file = load(specimen.file, progress);
    cv::Mat picture = specimen.isCube() ? io::decodeStoredPicture(file, progress.part(0.8))
                                        : io::decodePhotograph(file, progress.part(0.8)).picture;
    if (!specimen.flatField.isEmpty()) {
        picture = applyFlatField(picture, io::decodeStoredPicture(load(specimen.flatField)), progress.part(0.2));
    }
    return picture;
}

QString ProjectFolder::store(const QString& subfolder, const QByteArray& content, const QString& suffix,
                             const Progress& progress) const {
    QString name = subfolder + '/' + sha256Of(content, progress) + '.' + suffix;
    // Storing again mends a copy that was lost or damaged.
    if (QFile present(filePath(name)); !present.open(QIODevice::ReadOnly) || present.readAll() != content) {
        present.close();
        io::makeFolder(filePath(subfolder));
        io::writeFile(filePath(name), content);
    }
    return name;
}

QByteArray ProjectFolder::load(const QString& name, const Progress& progress) const {
    if (!QFileInfo::exists(filePath(name))) {
        throw Error(
            Text::tr("Its file is missing from the project's folder. Import the original again to restore it."));
    }
    QByteArray content = io::readPictureFile(filePath(name));
    if (sha256Of(content, progress) != QFileInfo(name).baseName()) {
        throw Error(Text::tr("Its file in the project's folder was altered. Import the original again to restore it."));
    }
    return content;
}

} // namespace pickglass
