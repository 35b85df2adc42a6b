#include "engine/io/picture_decoder.h"

#include "engine/core/text.h"
#include "engine/io/picture_reader.h"

namespace pickglass::io {

Decoder::Decoder(const QByteArray& file)
    : dataset_(gdal_.open(file, GDAL_OF_RASTER, {"PNG", "JPEG", "GTiff", "BMP", "WEBP", "HEIF"})) {
    if (!dataset_ || GDALGetRasterCount(dataset_.get()) == 0) {
        throw Error(gdal_.lastError().isEmpty() ? Text::tr("This is not a JPEG, PNG, TIFF, BMP, WebP or HEIC picture.")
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

bool Decoder::isUpright() const {
    return qstrcmp(GDALGetDriverShortName(GDALGetDatasetDriver(dataset_.get())), "HEIF") == 0;
}

cv::Mat Decoder::picture(const Progress& progress) const {
    const PixelFormat format = pixelFormat();
    return toPicture(samples(format.bands(), progress), format, progress.part(0));
}

QString Decoder::damaged() const {
    return Text::tr("The picture is damaged or cut short (%1).").arg(gdal_.lastError());
}

PixelFormat Decoder::pixelFormat() const {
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

cv::Mat Decoder::samples(int bands, const Progress& progress) const {
    const GDALDataType stored = GDALGetRasterDataType(band(1));
    const auto [type, depth] = stored == GDT_Byte     ? std::pair(GDT_Byte, CV_8U)
                               : stored == GDT_UInt16 ? std::pair(GDT_UInt16, CV_16U)
                                                      : std::pair(GDT_Float32, CV_32F);
    cv::Mat samples(size_, CV_MAKETYPE(depth, bands));
    const int rowsAtOnce = std::max(1, (1 << 20) / size_.width);
    for (int top = 0; top < size_.height; top += rowsAtOnce) {
        const int rows = std::min(rowsAtOnce, size_.height - top);
        if (GDALDatasetRasterIO(dataset_.get(), GF_Read, 0, top, size_.width, rows, samples.ptr(top), size_.width, rows,
                                type, bands, nullptr, static_cast<int>(samples.elemSize()),
                                static_cast<int>(samples.step), static_cast<int>(samples.elemSize1())) != CE_None) {
            throw Error(damaged());
        }
        progress.advance(static_cast<double>(rows) / size_.height);
    }
    return samples;
}

} // namespace pickglass::io
