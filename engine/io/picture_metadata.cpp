#include "engine/io/picture_metadata.h"

#include <exiv2/exiv2.hpp>

#include <QtEndian>

#include <cmath>
#include <mutex>

namespace pickglass::io {
namespace {

constexpr double cmPerInch = 2.54;
constexpr double metresPerInch = 0.0254;

struct Resolution {
    double xDpi = 0;
    double yDpi = 0;
};

template <class Integer>
double bigEndianAt(const QByteArray& file, qsizetype offset) {
    return offset + qsizetype{sizeof(Integer)} <= file.size() ? qFromBigEndian<Integer>(file.constData() + offset) : 0;
}

/// Neither GDAL nor Exiv2 reports the resolution in a JFIF header, a PNG's pHYs chunk or a BMP header.
Resolution headerResolution(const QByteArray& file) {
    if (file.startsWith("\xFF\xD8\xFF\xE0") && file.mid(6, 4) == "JFIF") {
        const double unit = bigEndianAt<quint8>(file, 13);
        const double factor = unit == 2 ? cmPerInch : static_cast<double>(unit == 1);
        return {bigEndianAt<quint16>(file, 14) * factor, bigEndianAt<quint16>(file, 16) * factor};
    }
    if (file.startsWith("\x89PNG")) {
        for (qsizetype chunk = 8; chunk < file.size() && file.mid(chunk + 4, 4) != "IDAT";
             chunk += 12 + static_cast<qsizetype>(bigEndianAt<quint32>(file, chunk))) {
            if (file.mid(chunk + 4, 4) == "pHYs" && bigEndianAt<quint8>(file, chunk + 16) == 1) {
                return {bigEndianAt<quint32>(file, chunk + 8) * metresPerInch,
                        bigEndianAt<quint32>(file, chunk + 12) * metresPerInch};
            }
        }
    }
    if (file.startsWith("BM") && file.size() >= 54 && qFromLittleEndian<quint32>(file.constData() + 14) >= 40) {
        return {qFromLittleEndian<qint32>(file.constData() + 38) * metresPerInch,
                qFromLittleEndian<qint32>(file.constData() + 42) * metresPerInch};
    }
    return {};
}

Exiv2::ExifData readExif(const QByteArray& file) {
    static std::once_flag started;
    std::call_once(started, [] {
        Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
        Exiv2::XmpParser::initialize(); // Its lazy start is not thread-safe.
    });
    try {
        const auto image =
            Exiv2::ImageFactory::open(reinterpret_cast<const Exiv2::byte*>(file.constData()), file.size());
        image->readMetadata();
        return image->exifData();
    } catch (const std::exception&) {
        return {};
    }
}

std::optional<double> exifNumber(const Exiv2::ExifData& exif, const char* key) {
    const auto entry = exif.findKey(Exiv2::ExifKey(key));
    return entry == exif.end() || entry->count() == 0 ? std::nullopt : std::optional<double>(entry->toFloat());
}

Resolution exifResolution(const Exiv2::ExifData& exif) {
    const double unit = exifNumber(exif, "Exif.Image.ResolutionUnit").value_or(2);
    const double factor = unit == 3 ? cmPerInch : static_cast<double>(unit == 2);
    return {exifNumber(exif, "Exif.Image.XResolution").value_or(0) * factor,
            exifNumber(exif, "Exif.Image.YResolution").value_or(0) * factor};
}

/// Cameras write 180, 240, 300 or 350 dpi as readily as 72, so the number alone cannot tell.
bool isFromCamera(const Exiv2::ExifData& exif) {
    return exifNumber(exif, "Exif.Photo.ExposureTime") || exifNumber(exif, "Exif.Photo.FNumber") ||
           exifNumber(exif, "Exif.Photo.FocalLength");
}

/// Scanners offer multiples of 50 dpi; screens and editors write 72, 96, 100, 120, 144 or 192.
std::optional<Scale> scannerScale(Resolution resolution) {
    const double dpi = 50 * std::round(resolution.xDpi / 50);
    const bool plausible =
        dpi >= 150 && dpi <= 12800 && std::abs(resolution.xDpi - dpi) < 1 && std::abs(resolution.yDpi - dpi) < 1;
    return plausible ? std::optional(Scale::fromDpi(dpi)) : std::nullopt;
}

} // namespace

PictureMetadata readMetadata(const QByteArray& file) {
    const Exiv2::ExifData exif = readExif(file);
    PictureMetadata metadata;
    const double orientation = exifNumber(exif, "Exif.Image.Orientation").value_or(1);
    if (orientation >= 1 && orientation <= 8) {
        metadata.orientation = static_cast<int>(orientation);
    }
    if (!isFromCamera(exif)) {
        const std::optional<Scale> fromExif = scannerScale(exifResolution(exif));
        metadata.scale = fromExif ? fromExif : scannerScale(headerResolution(file));
    }
    return metadata;
}

} // namespace pickglass::io
