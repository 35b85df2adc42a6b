#include "engine/io/capture_files.h"

#include "engine/core/text.h"
#include "engine/io/picture_reader.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <filesystem>

namespace pickglass::io {
namespace {

constexpr QLatin1StringView reflectancePrefix("REFLECTANCE_");

QString stemOf(const QString& header) {
    static const QRegularExpression dataSuffix(R"(\.(raw|dat|img|bil|bip|bsq)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(header).completeBaseName().remove(dataSuffix);
}

bool isHeader(const QString& path) {
    return path.endsWith(".hdr", Qt::CaseInsensitive);
}

/// Captures the kind of reference, and the rest of the name.
QRegularExpressionMatch matchReference(const QString& header) {
    static const QRegularExpression pattern(
        R"(^(?|(whitedark|white|dark)(?:[-_ ]?ref(?:erence)?(?![a-z])[-_ ]?(.*))?|(?=.*[-_ ](white|dark)[-_ ]?ref(?:erence)?$)(.*)[-_ ](?:white|dark).*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(stemOf(header));
}

bool isReference(const QString& header) {
    return matchReference(header).hasMatch();
}

QStringList headersIn(const QString& folder) {
    QStringList headers;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.hdr"}, QDir::Files, QDir::Name)) {
        if (!file.fileName().startsWith("._")) {
            headers << file.filePath();
        }
    }
    return headers;
}

QString headerBeside(const QString& dataPath) {
    const QFileInfo data(dataPath);
    for (const QString& stem : {data.filePath(), data.path() + '/' + data.completeBaseName()}) {
        for (const char* suffix : {".hdr", ".HDR"}) {
            if (QFileInfo::exists(stem + suffix)) {
                return stem + suffix;
            }
        }
    }
    return {};
}

/// The reference of this kind that bears the cube's name, or else the only one that bears no other cube's.
QString referenceFor(const QString& cube, const QString& kind, const QStringList& headers) {
    QStringList shared;
    for (const QString& header : headers) {
        const QRegularExpressionMatch match = matchReference(header);
        if (match.captured(1).compare(kind, Qt::CaseInsensitive) != 0) {
            continue;
        }
        const auto isNamed = [&](const QString& other) {
            return stemOf(other).compare(match.captured(2), Qt::CaseInsensitive) == 0;
        };
        if (isNamed(cube)) {
            return header;
        }
        if (std::ranges::none_of(headers, isNamed)) {
            shared << header;
        }
    }
    if (shared.size() > 1) {
        throw Error(Text::tr("Both %1 and %2 could be its reference. Keep only the right one in the folder.")
                        .arg(QFileInfo(shared[0]).fileName(), QFileInfo(shared[1]).fileName()));
    }
    return shared.value(0);
}

/// A quick look, which spares a batch sorting thousands of names for each of its cubes.
bool mayHoldReferences(const QString& folder) {
    std::error_code unreadable;
    return std::ranges::any_of(
        std::filesystem::directory_iterator(QDir(folder).filesystemPath(), unreadable), [](const auto& file) {
            const QString name = QFileInfo(file.path().filename()).filePath();
            return name.contains("white", Qt::CaseInsensitive) || name.contains("dark", Qt::CaseInsensitive);
        });
}

CaptureFiles withReferences(const QString& cube) {
    if (isReference(cube) || stemOf(cube).startsWith(reflectancePrefix, Qt::CaseInsensitive)) {
        return {cube};
    }
    const QString folder = QFileInfo(cube).path();
    if (!mayHoldReferences(folder)) {
        return {cube};
    }
    const QStringList headers = headersIn(folder);
    return {cube, referenceFor(cube, "white", headers), referenceFor(cube, "dark", headers),
            referenceFor(cube, "whitedark", headers)};
}

/// One header for each capture. Raw counts with their white go before Specim's own reflectance, as they show
/// saturation.
QStringList cubesIn(const QString& folder) {
    const QStringList all = headersIn(folder) + headersIn(folder + "/capture") + headersIn(folder + "/results");
    QMap<QString, QString> byName;
    for (const QString& header : all) {
        if (!isReference(header)) {
            QString& chosen = byName[CaptureFiles{header}.name()];
            const bool hasWhite = !all.filter("WHITEREF_" + stemOf(chosen), Qt::CaseInsensitive).isEmpty();
            const bool isReflectance = stemOf(header).startsWith(reflectancePrefix, Qt::CaseInsensitive);
            chosen = chosen.isEmpty() || (isReflectance && !hasWhite) ? header : chosen;
        }
    }
    return byName.isEmpty() && all.size() == 1 ? all : byName.values();
}

} // namespace

QString CaptureFiles::name() const {
    const QString stem = stemOf(cube);
    return stem.startsWith(reflectancePrefix, Qt::CaseInsensitive) ? stem.mid(reflectancePrefix.size()) : stem;
}

QString dataFileOf(const QString& headerPath) {
    const QFileInfo header(headerPath);
    const QString stem = header.completeBaseName();
    QStringList wanted;
    for (const char* suffix :
         {".raw", ".dat", ".img", ".bil", ".bip", ".bsq", ".bin", ".cube", ".hyspex", ".float", ""}) {
        if (const QFileInfo file(header.dir(), stem + suffix); file.isFile()) {
            return file.filePath();
        }
        wanted << stem + suffix;
    }
    for (const QString& name : header.dir().entryList(QDir::Files)) { // Slow in a folder of thousands.
        if (wanted.contains(name, Qt::CaseInsensitive)) {
            return header.dir().filePath(name);
        }
    }
    throw Error(
        Text::tr("The data file is missing: there is no %1.raw, .dat, .img or the like beside the header.").arg(stem));
}

bool isCapturePath(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    const bool isPicture = pictureNamePatterns().contains("*." + suffix);
    return QFileInfo(path).isDir() || isHeader(path) || QStringList{"raw", "bil", "bip", "bsq"}.contains(suffix) ||
           (!isPicture && !headerBeside(path).isEmpty());
}

CaptureFiles findCapture(const QString& path) {
    if (!QFileInfo::exists(path)) {
        throw Error(Text::tr("There is no such file."));
    }
    if (!QFileInfo(path).isDir()) {
        const QString header = isHeader(path) ? path : headerBeside(path);
        if (header.isEmpty()) {
            throw Error(Text::tr("Its ENVI header is missing: there is no %1.hdr beside it.")
                            .arg(QFileInfo(path).completeBaseName()));
        }
        return withReferences(header);
    }
    const QStringList cubes = cubesIn(path);
    if (cubes.size() != 1) {
        throw Error(
            cubes.isEmpty()
                ? Text::tr("This folder holds no cube: there is no ENVI header (.hdr) of one in it.")
                : Text::tr("This folder holds %1 cubes. Name the header of each that you want.").arg(cubes.size()));
    }
    return withReferences(cubes.front());
}

CapturesAndRest separateCaptures(const QStringList& paths, const QStringList& pictures, const Progress& progress) {
    CapturesAndRest found;
    QStringList ownFolders; // Of Specim captures.
    const auto look = [&](const QString& folder) {
        progress.throwIfCancelled();
        found.captures << cubesIn(folder);
        if (!headersIn(folder + "/capture").isEmpty() || !headersIn(folder + "/results").isEmpty()) {
            ownFolders << QDir::cleanPath(folder) + '/';
        }
    };
    const auto isOwned = [&](const QString& path) {
        return std::ranges::any_of(
            ownFolders, [clean = QDir::cleanPath(path)](const QString& folder) { return clean.startsWith(folder); });
    };
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir()) {
            look(path);
        }
        for (QDirIterator folders(path, QDir::Dirs | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
             folders.hasNext();) {
            if (const QString folder = folders.next(); !isOwned(folder)) {
                look(folder);
            }
        }
    }
    for (const QString& file : pictures) {
        if (isCapturePath(file)) {
            found.captures << (isHeader(file) || headerBeside(file).isEmpty() ? file : headerBeside(file));
        } else if (paths.contains(file) || (!isOwned(file) && headerBeside(file).isEmpty())) {
            found.pictures << file;
        }
    }
    found.captures.sort();
    found.captures.removeDuplicates();
    if (!std::ranges::all_of(found.captures, isReference)) {
        found.captures.removeIf(isReference);
    }
    return found;
}

} // namespace pickglass::io
