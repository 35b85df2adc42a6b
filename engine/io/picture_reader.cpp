#include "engine/io/picture_reader.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/picture_decoder.h"
#include "engine/io/picture_metadata.h"

#include <QCollator>
#include <QDirIterator>

namespace pickglass::io {

QByteArray readPictureFile(const QString& path) {
    constexpr qint64 largestMegabytes = 2000;
    return readFile(path, largestMegabytes);
}

qint64 countPixels(const QByteArray& file) {
    return Decoder(file).pixelCount();
}

Photograph decodePhotograph(const QByteArray& file, const Progress& progress) {
    const Decoder decoder(file);
    if (std::min(decoder.size().width, decoder.size().height) < smallestPictureSide) {
        throw Error(Text::tr("The picture is %1 × %2 pixels; each side must be at least %3.")
                        .arg(decoder.size().width)
                        .arg(decoder.size().height)
                        .arg(smallestPictureSide));
    }
    const PictureMetadata metadata = readMetadata(file);
    return {standUpright(decoder.picture(progress), decoder.isUpright() ? 1 : metadata.orientation), metadata.scale};
}

bool isStoredUpright(const QByteArray& file) {
    return !Decoder(file).isUpright() && readMetadata(file).orientation == 1;
}

cv::Mat decodeStoredPicture(const QByteArray& file, const Progress& progress) {
    return Decoder(file).picture(progress);
}

QStringList pictureNamePatterns() {
    return {"*.jpg", "*.jpeg", "*.jfif", "*.png", "*.tif", "*.tiff", "*.bmp", "*.webp", "*.heic", "*.heif"};
}

QStringList findPictures(const QStringList& paths, const Progress& progress) {
    QCollator naturalOrder(QLocale::English); // The C locale cannot sort by number.
    naturalOrder.setNumericMode(true);
    QStringList pictures;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            pictures << path;
            continue;
        }
        QStringList found;
        for (QDirIterator files(path, pictureNamePatterns(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            progress.throwIfCancelled();
            const QFileInfo file = files.nextFileInfo();
            if (!file.fileName().startsWith('.')) { // macOS leaves "._" twins, which Windows does not hide.
                found << file.filePath();
            }
        }
        std::sort(found.begin(), found.end(), naturalOrder);
        pictures << found;
    }
    return pictures;
}

} // namespace pickglass::io
