#include "engine/io/picture_reader.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/gdal_session.h"
#include "engine/io/picture_metadata.h"
#include "engine/io/pixel_formats.h"

#include <QCollator>
#include <QDirIterator>

namespace pickglass::io {
namespace {

/// An open picture file whose size is within the limits.
class Decoder {
public:
    explicit Decoder(const QByteArray& file)
        : dataset_(gdal_.open(file, GDAL_OF_RASTER, {"PNG", "JPEG", "GTiff", "BMP", "WEBP", "HEIF"})) {
        if (!dataset_ || GDALGetRasterCount(dataset_.get()) == 0) {
            throw Error(gdal_.lastError().isEmpty()
                            ? Text::tr("This is not a JPEG, PNG, TIFF, BMP, WebP or HEIC picture.")
                            : damaged());
        }
        size_ = {GDALGetRasterXSize(dataset_.get()), GDALGetRasterYSize(dataset_.get())};
        if (pixelCount() > largestPictureMegapixels * 1'000'000LL ||
            std::max(size_.width, size_.height) > largestPictureSide) {
            throw Error(Text::tr("The picture is %1 × %2 pixels; the limit is %3 megapixels and %4 pixels a side.")
                            .arg(size_.width)
                            .arg(size_.height)
                            .arg(largestPictureMegapixels)
                            .arg(largestPictureSide));
        }
    }

    [[nodiscard]] cv::Size size() const { return size_; }
    [[nodiscard]] qint64 pixelCount() const { return qint64{size_.width} * size_.height; }

    /// The HEIC decoder stands the picture upright itself.
    [[nodiscard]] bool isUpright() const {
        return qstrcmp(GDALGetDriverShortName(GDALGetDatasetDriver(dataset_.get())), "HEIF") == 0;
    }

    [[nodiscard]] cv::Mat picture(const Progress& progress) const {
        const PixelFormat format = pixelFormat();
        return toPicture(samples(format.bands(), progress), format, progress.part(0));
    }

private:
    [[nodiscard]] QString damaged() const {
        return Text::tr("The picture is damaged or cut short (%1).").arg(gdal_.lastError());
    }

    [[nodiscard]] GDALRasterBandH band(int number) const { return GDALGetRasterBand(dataset_.get(), number); }

    [[nodiscard]] PixelFormat pixelFormat() const {
        const int bands = GDALGetRasterCount(dataset_.get());
        if (bands > 4 || GDALDataTypeIsComplex(GDALGetRasterDataType(band(1)))) {
            throw Error(Text::tr("With %n channel(s) of this kind, it is not a photograph.", nullptr, bands));
        }
        PixelFormat format;
        format.isColour = bands >= 3;
        format.hasAlpha = bands % 2 == 0 && GDALGetRasterColorInterpretation(band(bands)) == GCI_AlphaBand;
        if (const char* bits = GDALGetMetadataItem(band(1), "NBITS", "IMAGE_STRUCTURE")) {
            format.bits = QByteArray(bits).toInt();
        }
        if (GDALColorTableH table = GDALGetRasterColorTable(band(1))) {
            for (int index = 0; index < GDALGetColorEntryCount(table); ++index) {
                const GDALColorEntry& entry = *GDALGetColorEntry(table, index);
                format.palette.emplace_back(cv::Vec4s(entry.c1, entry.c2, entry.c3, entry.c4));
            }
        }
        return format;
    }

    [[nodiscard]] cv::Mat samples(int bands, const Progress& progress) const {
        const GDALDataType stored = GDALGetRasterDataType(band(1));
        const auto [type, depth] = stored == GDT_Byte     ? std::pair(GDT_Byte, CV_8U)
                                   : stored == GDT_UInt16 ? std::pair(GDT_UInt16, CV_16U)
                                                          : std::pair(GDT_Float32, CV_32F);
        cv::Mat samples(size_, CV_MAKETYPE(depth, bands));
        const int rowsAtOnce = std::max(1, (1 << 20) / size_.width);
        for (int top = 0; top < size_.height; top += rowsAtOnce) {
            const int rows = std::min(rowsAtOnce, size_.height - top);
            if (GDALDatasetRasterIO(dataset_.get(), GF_Read, 0, top, size_.width, rows, samples.ptr(top), size_.width,
                                    rows, type, bands, nullptr, static_cast<int>(samples.elemSize()),
                                    static_cast<int>(samples.step), static_cast<int>(samples.elemSize1())) != CE_None) {
                throw Error(damaged());
            }
            progress.advance(static_cast<double>(rows) / size_.height);
        }
        return samples;
    }

    GdalSession gdal_;
    Dataset dataset_;
    cv::Size size_;
};

} // namespace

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
