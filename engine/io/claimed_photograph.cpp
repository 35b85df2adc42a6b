#include "engine/io/claimed_photograph.h"

namespace pickglass::io {

ClaimedPhotograph::ClaimedPhotograph(const QString& path, std::optional<double> dpi, const Progress& progress,
                                     double weight) {
    const QByteArray file = readPictureFile(path);
    claim_.emplace(qRound64(weight * static_cast<double>(countPixels(file))), progress);
    const Photograph decoded = decodePhotograph(file, progress);
    picture = decoded.picture;
    scale = dpi ? Scale::fromDpi(*dpi) : decoded.scale;
}

} // namespace pickglass::io
