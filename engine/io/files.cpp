#include "engine/io/files.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QDir>
#include <QSaveFile>

namespace pickglass::io {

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
    const auto write = [&](QFileDevice& file, const auto& finish) {
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !finish()) {
            throw Error(Text::tr("%1 cannot be written (%2).").arg(QDir::toNativeSeparators(path), file.errorString()));
        }
    };
    if (durability == Durability::Synced) {
        QSaveFile file(path);
        write(file, [&] { return file.flush() && file.commit(); }); // Qt 6.4 commits even if its last flush fails.
    } else {
        QFile::remove(path); // So that a link in its place is replaced, not followed.
        QFile file(path);
        write(file, [&] { return file.flush(); });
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
