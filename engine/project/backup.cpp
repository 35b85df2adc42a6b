#include "engine/project/backup.h"

#include "engine/core/text.h"
#include "engine/io/archive.h"
#include "engine/io/files.h"
#include "engine/project/database.h"
#include "engine/project/project_folder.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

namespace pickglass {
namespace {

constexpr QLatin1StringView manifestName("SHA256SUMS");

/// The database comes last: closing any handle on it gives up the lock that keeps other programs out.
QStringList filesToBackUp(const QDir& project) {
    QStringList names;
    for (const QString& subfolder : project.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (QDirIterator files(project.filePath(subfolder), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = project.relativeFilePath(files.next());
            if (name.startsWith('.') || name.contains("/.")) { // Left by a file manager; Windows does not hide them.
                continue;
            }
            if (name.contains(QRegularExpression(R"([\\:\n])"))) {
                throw Error(Text::tr("“%1” in the project's folder has a name that a backup cannot hold. Rename it.")
                                .arg(name));
            }
            names << name;
        }
    }
    names.sort();
    return names << ProjectFolder::databaseName;
}

void writeArchive(const QDir& project, const QString& path, const Progress& progress) {
    const QStringList names = filesToBackUp(project);
    io::ArchiveWriter archive(path);
    QBuffer manifest;
    manifest.open(QIODevice::ReadWrite);
    for (const QString& name : names) {
        QFile file(project.filePath(name));
        QCryptographicHash hash(QCryptographicHash::Sha256);
        if (!file.open(QIODevice::ReadOnly) || !hash.addData(&file) || !file.reset()) {
            throw Error(Text::tr("“%1” in the project's folder cannot be read.").arg(name));
        }
        manifest.write(hash.result().toHex() + "  " + name.toUtf8() + '\n');
        archive.add(name, file, name == ProjectFolder::databaseName, progress);
        progress.advance(1.0 / static_cast<double>(names.size()));
    }
    manifest.reset();
    archive.add(manifestName, manifest, true, progress);
    archive.finish();
}

/// Names with their checksums.
std::vector<std::pair<QString, QByteArray>> readManifest(const QString& path) {
    // A name can lead nowhere but into the project's folder.
    static const QRegularExpression entry(R"(^([0-9a-f]{64})  ((?:[^/\\:.][^/\\:]*/)*[^/\\:.][^/\\:]*)$)");
    constexpr qsizetype longestManifest = 100 << 20;
    const auto refuse = [] { throw Error(Text::tr("It is damaged: its list of files is not whole.")); };
    QByteArray text;
    io::readFromArchive(path, manifestName,
                        [&](QByteArrayView chunk) { text.append(chunk).size() > longestManifest ? refuse() : void(); },
                        {});
    std::vector<std::pair<QString, QByteArray>> files;
    for (const QString& line : QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = entry.match(line);
        if (!match.hasMatch()) {
            refuse();
        }
        files.emplace_back(match.captured(2), QByteArray::fromHex(match.captured(1).toLatin1()));
    }
    if (files.empty() || files.back().first != ProjectFolder::databaseName) {
        refuse();
    }
    return files;
}

/// Checks every file, and writes it below `folder` unless that is empty.
int unpackBackup(const QString& path, const QString& folder, const Progress& progress) {
    if (!QFileInfo(path).isFile()) {
        throw Error(Text::tr("There is no such file."));
    }
    const auto files = readManifest(path);
    for (const auto& [name, checksum] : files) {
        QSaveFile copy(folder + '/' + name);
        if (!folder.isEmpty()) {
            io::makeFolder(QFileInfo(copy.fileName()).path());
            copy.open(QIODevice::WriteOnly);
        }
        QCryptographicHash hash(QCryptographicHash::Sha256);
        const auto take = [&](QByteArrayView chunk) {
            hash.addData(chunk);
            if (copy.isOpen()) {
                copy.write(chunk.data(), chunk.size());
            }
        };
        io::readFromArchive(path, name, take, progress);
        if (hash.result() != checksum) {
            throw Error(Text::tr("It is damaged: “%1” in it is not as it was saved.").arg(name));
        }
        if (!folder.isEmpty()) {
            io::commit(copy);
        }
        progress.advance(1.0 / static_cast<double>(files.size()));
    }
    return static_cast<int>(files.size());
}

/// Beside `target`, so that moving there is one step.
class Staging {
public:
    explicit Staging(const QString& target)
        : target_(QDir::cleanPath(QFileInfo(target).absoluteFilePath())),
          folder_(QFileInfo(target_).path() + "/.pickglass-XXXXXX") {
        if (!folder_.isValid()) {
            throw Error(Text::tr("The folder “%1” cannot be written to.")
                            .arg(QDir::toNativeSeparators(QFileInfo(target_).path())));
        }
    }

    [[nodiscard]] QString path() const { return folder_.filePath("new"); }
    void moveIntoPlace() const { io::moveOver(path(), target_); }

private:
    QString target_;
    QTemporaryDir folder_;
};

} // namespace

int backUp(const QString& project, const QString& path, const Progress& progress) {
    const ProjectFolder folder(project);
    const auto lock = io::namingFile(project, [&] {
        if (!folder.holdsProject()) {
            throw Error(Text::tr("There is no Pickglass project here."));
        }
        auto database = std::make_unique<Database>(folder.databasePath());
        if (database->value("PRAGMA quick_check") != "ok") {
            throw Error(Text::tr("The project file is damaged, or is no Pickglass project."));
        }
        database->run("PRAGMA wal_checkpoint(TRUNCATE)"); // After a crash, the last changes are only in the log.
        return database;
    });
    return io::namingFile(path, [&] {
        if (QFileInfo(path).absoluteFilePath().startsWith(folder.path() + '/')) {
            throw Error(Text::tr("A backup cannot lie within the project's own folder."));
        }
        const Staging staging(path);
        writeArchive(folder.path(), staging.path(), progress.part(0.6));
        const int count = unpackBackup(staging.path(), {}, progress.part(0.4));
        staging.moveIntoPlace();
        return count;
    });
}

int verifyBackup(const QString& path, const Progress& progress) {
    return io::namingFile(path, [&] { return unpackBackup(path, {}, progress); });
}

int restoreBackup(const QString& path, const QString& project, const Progress& progress) {
    if (QFileInfo::exists(project)) {
        throw Error(Text::tr("“%1” exists already. Restore to a new folder, so that nothing is overwritten.")
                        .arg(QDir::toNativeSeparators(project)));
    }
    const Staging staging(project);
    const int count = io::namingFile(path, [&] { return unpackBackup(path, staging.path(), progress); });
    staging.moveIntoPlace();
    return count;
}

} // namespace pickglass
