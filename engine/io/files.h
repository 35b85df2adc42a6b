#pragma once

#include <QByteArray>
#include <QString>

class QSaveFile;

namespace pickglass::io {

/// The whole file. Throws an Error with the cause alone, for the caller to add the name; see `namingFile`.
QByteArray readFile(const QString& path, qint64 largestMegabytes);

enum class Durability {
    Synced, ///< The file appears whole or not at all, even after a power cut. For what cannot be made again.
    Cached, ///< Left to the operating system, which is many times quicker for a batch of small files.
};

/// Throws an Error that names the file.
void writeFile(const QString& path, const QByteArray& bytes, Durability durability = Durability::Synced);
/// Puts a file that was written piece by piece in its place. Throws an Error that names it.
void commit(QSaveFile& file);

/// Renames a file or folder over `target`, once a file's content is safe on the disk. Throws an Error.
void moveOver(const QString& path, const QString& target);

void makeFolder(const QString& path);

/// Rethrows the exception being handled, as an Error that starts with `path`. Cancelled passes unchanged.
[[noreturn]] void rethrowNaming(const QString& path);

/// Calls `work`, and puts the file's name in front of any failure.
template <class Work>
auto namingFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (...) {
        rethrowNaming(path);
    }
}

} // namespace pickglass::io
