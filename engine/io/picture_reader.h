#pragma once

#include "engine/core/progress.h"
#include "engine/core/scale.h"

#include <opencv2/core/mat.hpp>

#include <QByteArray>
#include <QStringList>

#include <optional>

/// The one door by which pixels enter. Errors give the cause; callers add the file's name with `namingFile`.
namespace pickglass::io {

constexpr int largestPictureMegapixels = 210;
constexpr int largestPictureSide = 65'500;

struct Photograph {
    cv::Mat picture;            ///< See engine/core/picture.h. What was transparent is white.
    std::optional<Scale> scale; ///< A scanner's resolution.
};

QByteArray readPictureFile(const QString& path);

/// The pixel count, from the header alone.
qint64 countPixels(const QByteArray& file);

/// Decodes by content, whatever the file was called.
Photograph decodePhotograph(const QByteArray& file, const Progress& progress = {});

/// Whether even a program that knows neither EXIF nor HEIC sees it as we do.
bool isStoredUpright(const QByteArray& file);

/// Decodes a picture that the program stored itself, which may be of any size.
cv::Mat decodeStoredPicture(const QByteArray& file, const Progress& progress = {});

/// Patterns such as "*.jpg", for file dialogs.
QStringList pictureNamePatterns();

/// The files among `paths` and the pictures anywhere below its folders, each folder's in natural order.
QStringList findPictures(const QStringList& paths, const Progress& progress = {});

} // namespace pickglass::io
