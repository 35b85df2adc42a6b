#include "engine/io/files.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QDir>
#include <QSaveFile>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pickglass::io {
namespace {

[[noreturn]] void refuseWriting(const QString& path, const QString& cause) {
    throw Error(Text::tr("%1 cannot be written (%2).").arg(QDir::toNativeSeparators(path), cause));
}

void checkWriting(bool isWritten, const QFileDevice& file) {
    if (!isWritten) {
        refuseWriting(file.fileName(), file.errorString());
    }
}

} // namespace

QByteArray readFile(const QString& path, qint64 largestMegabytes) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw Error(Text::tr("There is no such file."));
    }
    if (!info.isFile()) {
        throw Error(info.isDir() ? Text::tr("This is a folder, not a file.") : Text::tr("This is no ordinary file."));
    }
    if (info.size() > largestMegabytes * 1'000'000) {
        throw Error(Text::tr("The file is larger than the limit of %L1 MB.").arg(largestMegabytes));
    }
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw Error(Text::tr("The file cannot be read (%1).").arg(file.errorString()));
    }
    if (bytes.isEmpty()) {
        throw Error(Text::tr("The file is empty."));
    }
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes, Durability durability) {
    const auto write = [&](QFileDevice& file) {
        checkWriting(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush(), file);
    };
    if (durability == Durability::Synced) {
        QSaveFile file(path);
        write(file);
        commit(file);
    } else {
        QFile::remove(path); // So that a link in its place is replaced, not followed.
        QFile file(path);
        write(file);
    }
}

void commit(QSaveFile& file) {
    checkWriting(file.isOpen() && file.flush() && file.commit(), file); // Qt 6.4 commits even if its last flush fails.
}

void moveOver(const QString& path, const QString& target) {
    if (QFile file(path); file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly)) {
#ifdef Q_OS_WIN
        checkWriting(_commit(file.handle()) == 0, file);
#else
        checkWriting(fsync(file.handle()) == 0, file);
#endif
    }
    std::error_code failure;
    std::filesystem::rename(QFileInfo(path).filesystemFilePath(), QFileInfo(target).filesystemFilePath(), failure);
    if (failure) {
        refuseWriting(target, QString::fromLocal8Bit(failure.message()));
    }
}

void makeFolder(const QString& path) {
    if (!QDir().mkpath(path)) {
        throw Error(Text::tr("The folder %1 cannot be created.").arg(QDir::toNativeSeparators(path)));
    }
}

void rethrowNaming(const QString& path) {
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        throw Error(Text::tr("%1: %2").arg(QDir::toNativeSeparators(path), describe(failure)));
    }
}

} // namespace pickglass::io
