#include "engine/io/archive.h"

#include "engine/core/text.h"
#include "engine/io/gdal_session.h"

#include <cpl_conv.h>
#include <cpl_string.h>
#include <cpl_vsi.h>

#include <QFileInfo>

namespace pickglass::io {
namespace {

constexpr int archiveChunk = 4 << 20;

void checkWritten(bool isWritten) {
    if (!isWritten) {
        throw Error(Text::tr("It cannot be written. The disk may be full, or the folder read-only."));
    }
}

} // namespace

ArchiveWriter::ArchiveWriter(const QString& path) : zip_(nullptr, [](void* zip) { CPLCloseZip(zip); }) {
    const GdalSession quiet;
    zip_.reset(CPLCreateZip(path.toUtf8().constData(), nullptr));
    checkWritten(zip_ != nullptr);
}

void ArchiveWriter::add(const QString& name, QIODevice& content, bool isWorthCompressing, const Progress& progress) {
    const GdalSession quiet;
    CPLStringList options;
    options.SetNameValue("COMPRESSED", isWorthCompressing ? "YES" : "NO");
    checkWritten(CPLCreateFileInZip(zip_.get(), name.toUtf8().constData(), options.List()) == CE_None);
    for (QByteArray chunk = content.read(archiveChunk); !chunk.isEmpty(); chunk = content.read(archiveChunk)) {
        progress.throwIfCancelled();
        checkWritten(CPLWriteFileInZip(zip_.get(), chunk.constData(), static_cast<int>(chunk.size())) == CE_None);
    }
    checkWritten(CPLCloseFileInZip(zip_.get()) == CE_None);
}

void ArchiveWriter::finish() {
    const GdalSession quiet;
    checkWritten(CPLCloseZip(zip_.release()) == CE_None);
}

void readFromArchive(const QString& archive, const QString& name, const std::function<void(QByteArrayView)>& take,
                     const Progress& progress) {
    const GdalSession quiet;
    const QByteArray path = QString("/vsizip/{%1}/%2").arg(QFileInfo(archive).absoluteFilePath(), name).toUtf8();
    const std::unique_ptr<VSILFILE, decltype(&VSIFCloseL)> member(VSIFOpenL(path.constData(), "rb"), VSIFCloseL);
    if (!member) {
        throw Error(Text::tr("It is damaged or is no backup: “%1” cannot be read from it.").arg(name));
    }
    QByteArray chunk(archiveChunk, Qt::Uninitialized);
    while (const size_t count = VSIFReadL(chunk.data(), 1, archiveChunk, member.get())) {
        progress.throwIfCancelled();
        take(QByteArrayView(chunk).first(static_cast<qsizetype>(count)));
    }
}

} // namespace pickglass::io
