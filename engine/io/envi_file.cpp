#include "engine/io/envi_file.h"

#include "engine/core/text.h"
#include "engine/io/capture_files.h"

#include <cpl_conv.h>
#include <cpl_vsi.h>
#include <opencv2/core.hpp>

#include <QDir>

#include <array>

namespace pickglass::io {
namespace {

void writeInMemory(const QString& name, const QByteArray& content) {
    VSILFILE* file = VSIFOpenL(name.toUtf8().constData(), "wb");
    VSIFWriteL(content.constData(), 1, content.size(), file);
    VSIFCloseL(file);
}

/// GDAL's description of a file that is a stretch of another.
QByteArray linkTo(const QString& path, qint64 offset, qint64 length) {
    return QString("<VSISparseFile><Length>%1</Length><SubfileRegion><Filename "
                   "relative=\"0\">%3</Filename><DestinationOffset>0</DestinationOffset>"
                   "<SourceOffset>%2</SourceOffset><RegionLength>%1</RegionLength></SubfileRegion></VSISparseFile>")
        .arg(length)
        .arg(offset)
        .arg(path.toHtmlEscaped())
        .toUtf8();
}

} // namespace

EnviFile::EnviFile(const QString& headerPath)
    : header(readEnviHeader(headerPath)), dataPath(QFileInfo(dataFileOf(headerPath)).absoluteFilePath()) {
    const qint64 needed = header.offset + header.dataBytes();
    const qint64 present = QFileInfo(dataPath).size();
    if (present < needed) {
        throw Error(Text::tr("The data file is cut short: it has %L1 bytes, and the header calls for %L2.")
                        .arg(present)
                        .arg(needed));
    }
    if (present - needed >= header.dataBytes() / 2 + 65'536) {
        throw Error(Text::tr("The header does not fit the data file, which has %L1 bytes where it calls for %L2.")
                        .arg(present)
                        .arg(needed));
    }
}

// GDAL gets a header of our making, beside a link to the data, so no stray file in the user's folder can mislead it.
// That header describes one wide band: GDAL reads it many times faster than hundreds of interleaved ones.
EnviLines::EnviLines(const EnviFile& file) : header_(file.header) {
    const bool isByBand = header_.interleave == Interleave::Bsq;
    const QByteArray tidy =
        QString("ENVI\nsamples = %1\nlines = %2\nbands = 1\ndata type = %3\ninterleave = bsq\nbyte order = %4\n")
            .arg(header_.size.width * (isByBand ? 1 : header_.bands))
            .arg(header_.size.height * (isByBand ? header_.bands : 1))
            .arg(header_.dataType)
            .arg(header_.isBigEndian ? 1 : 0)
            .toUtf8();
    const QString headerLink = gdal_.memoryFile() + QString(".hdr");
    writeInMemory(tidyHeader_.memoryFile(), tidy);
    writeInMemory(headerLink, linkTo(tidyHeader_.memoryFile(), 0, tidy.size()));
    writeInMemory(gdal_.memoryFile(), linkTo(file.dataPath, header_.offset, header_.dataBytes()));
    const std::array<const char*, 2> formats{"ENVI", nullptr};
    const QByteArray headerName = QFileInfo(headerLink).fileName().toUtf8();
    const std::array<const char*, 2> siblings{headerName.constData(), nullptr};
    dataset_.reset(GDALOpenEx((std::string("/vsisparse/") + gdal_.memoryFile()).c_str(), GDAL_OF_RASTER, formats.data(),
                              nullptr, siblings.data()));
    VSIUnlink(headerLink.toUtf8().constData());
    if (!dataset_) {
        throw Error(Text::tr("The data file cannot be read (%1).").arg(gdal_.lastError()));
    }
}

void EnviLines::readRows(int first, int count, float* into, int rowStep) {
    const int width = GDALGetRasterXSize(dataset_.get());
    if (GDALRasterIO(GDALGetRasterBand(dataset_.get(), 1), GF_Read, 0, first, width, count, into, width, count,
                     GDT_Float32, 0, rowStep * static_cast<int>(sizeof(float))) != CE_None) {
        throw Error(Text::tr("The data file cannot be read (%1).").arg(gdal_.lastError()));
    }
}

const cv::Mat1f& EnviLines::read(cv::Range lines) {
    const int bands = header_.bands;
    const int lineLength = bands * header_.size.width;
    values_.create(lines.size() * bands, header_.size.width);
    if (header_.interleave == Interleave::Bsq) {
        for (int band = 0; band < bands; ++band) {
            readRows(band * header_.size.height + lines.start, lines.size(), values_[band], lineLength);
        }
        return values_;
    }
    readRows(lines.start, lines.size(), values_[0], lineLength);
    for (int line = 0; header_.interleave == Interleave::Bip && line < lines.size(); ++line) {
        const cv::Mat byPixel = cv::Mat1f(header_.size.width, bands, values_[line * bands]).clone();
        cv::transpose(byPixel, values_.rowRange(line * bands, (line + 1) * bands));
    }
    return values_;
}

} // namespace pickglass::io
