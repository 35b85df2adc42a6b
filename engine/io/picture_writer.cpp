#include "engine/io/picture_writer.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/io/gdal_session.h"

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <zlib.h>

#include <QtEndian>

#include <array>

namespace pickglass::io {
namespace {

constexpr qsizetype endOfHeader = 33;

QByteArray encode(const cv::Mat& picture, const char* format, const char* option,
                  const std::vector<cv::Vec3b>& palette = {}) {
    const GdalSession gdal;
    const Dataset source(GDALCreate(GDALGetDriverByName("MEM"), "", picture.cols, picture.rows, 0, GDT_Byte, nullptr));
    for (int channel = 0; channel < picture.channels(); ++channel) { // The bands point into the picture; no copy.
        std::array<char, 64> address{};
        CPLPrintPointer(address.data(), picture.data + channel * picture.elemSize1(), address.size() - 1);
        const std::string data = std::string("DATAPOINTER=") + address.data();
        const std::string pixelStep = "PIXELOFFSET=" + std::to_string(picture.elemSize());
        const std::string rowStep = "LINEOFFSET=" + std::to_string(picture.step);
        const std::array<const char*, 4> layout{data.c_str(), pixelStep.c_str(), rowStep.c_str(), nullptr};
        GDALAddBand(source.get(), picture.depth() == CV_8U ? GDT_Byte : GDT_UInt16, layout.data());
    }
    if (!palette.empty()) {
        const std::unique_ptr<void, decltype(&GDALDestroyColorTable)> table(GDALCreateColorTable(GPI_RGB),
                                                                            GDALDestroyColorTable);
        for (int index = 0; const cv::Vec3b& colour : palette) {
            const GDALColorEntry entry{colour[0], colour[1], colour[2], 255};
            GDALSetColorEntry(table.get(), index++, &entry);
        }
        GDALSetRasterColorTable(GDALGetRasterBand(source.get(), 1), table.get());
    }
    const std::array<const char*, 2> options{option, nullptr};
    if (!Dataset(GDALCreateCopy(GDALGetDriverByName(format), gdal.memoryFile(), source.get(), TRUE, options.data(),
                                nullptr, nullptr))) {
        throw Error(Text::tr("The picture cannot be encoded (%1).").arg(gdal.lastError()));
    }
    vsi_l_offset length = 0;
    const GByte* bytes = VSIGetMemFileBuffer(gdal.memoryFile(), &length, FALSE);
    return {reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(length)};
}

QByteArray bigEndian(quint32 value) {
    QByteArray bytes(sizeof(value), 0);
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray pngChunk(const char* type, const QByteArray& content) {
    const QByteArray named = type + content;
    return bigEndian(content.size()) + named +
           bigEndian(crc32(0, reinterpret_cast<const Bytef*>(named.constData()), named.size()));
}

} // namespace

QByteArray encodePng(const cv::Mat& picture) {
    return encode(picture, "PNG", "ZLEVEL=2");
}

QByteArray encodeSrgbPng(const cv::Mat& picture, const std::optional<Scale>& scale) {

    QByteArray chunks = pngChunk("sRGB", QByteArray(1, 0)); // GDAL writes no resolution.
    if (scale) {
        chunks += pngChunk("pHYs", bigEndian(qRound(1000 * scale->pixelsPerMm)).repeated(2) + '\1');
    }
    return encodePng(picture).insert(endOfHeader, chunks);
}

QByteArray encodePalettePng(const cv::Mat1b& indices, const std::vector<cv::Vec3b>& palette) {
    return encode(indices, "PNG", "ZLEVEL=2", palette);
}

QByteArray withPngComment(QByteArray png, const QString& comment) {
    return png.insert(endOfHeader, pngChunk("iTXt", "Comment" + QByteArray(5, 0) + comment.toUtf8()));
}

QByteArray encodeJpeg(const cv::Mat& picture) {
    return encode(picture, "JPEG", "QUALITY=85");
}

} // namespace pickglass::io
