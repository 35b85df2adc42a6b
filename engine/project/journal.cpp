#include "engine/project/journal.h"

#include "engine/core/sealing.h"
#include "engine/core/text.h"
#include "engine/core/version.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/project/linked_cubes.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>

namespace pickglass {
namespace {

template <class Record>
QCborMap recordToCbor(const Record& record) {
    QCborMap map;
    for (const Column<Record>& column : Record::columns()) {
        if (const QVariant value = column.write(record); !value.isNull()) {
            map[column.name] = QCborValue::fromVariant(value);
        }
    }
    return map;
}

template <class Record>
Record recordFromCbor(const QCborValue& map) {
    Record record;
    for (const Column<Record>& column : Record::columns()) {
        column.read(record, map[column.name].toVariant());
    }
    return record;
}

QCborMap outputToCbor(const PackedOutput& output) {
    QCborMap parts;
    for (const auto& [name, content] : output.parts) {
        parts[name] = content;
    }
    QCborArray findings;
    for (const cv::Rect box : output.findings) {
        findings << Stored<cv::Rect>::write(box).toString();
    }
    return {{"summary", QCborMap::fromJsonObject(output.summary)}, {"parts", parts}, {"findings", findings}};
}

PackedOutput outputFromCbor(const QCborValue& map) {
    PackedOutput output{map["summary"].toMap().toJsonObject(), {}, {}};
    for (const auto& [name, content] : map["parts"].toMap()) {
        output.parts[name.toString()] = content.toByteArray();
    }
    for (const auto& box : map["findings"].toArray()) {
        output.findings.push_back(Stored<cv::Rect>::read(box.toString()));
    }
    return output;
}

} // namespace

QString stampOf(const QString& input) {
    QFileInfoList files{QFileInfo(input)};
    if (io::isCapturePath(input)) {
        const io::CaptureFiles capture = io::findCapture(input);
        files.clear();
        for (const QString& header : {capture.cube, capture.white, capture.dark, capture.whiteDark}) {
            if (!header.isEmpty()) {
                files << QFileInfo(header) << QFileInfo(io::dataFileOf(header));
            }
        }
    }
    QString stamp;
    for (const QFileInfo& file : files) {
        stamp += QString("%1 %2;").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
    }
    return stamp;
}

QByteArray encodeJournalEntry(const JournalEntry& entry) {
    const JournalRun& run = entry.run;
    const QByteArray content =
        QCborValue(QCborMap{{"version", programVersion()},
                            {"input", entry.input},
                            {"stamp", entry.stamp},
                            {"line", QCborMap::fromJsonObject(entry.line)},
                            {"analysis", run.analysis},
                            {"options", QCborMap::fromJsonObject(run.options)},
                            {"output", outputToCbor(run.output)},
                            {"settings", recordToCbor(run.settings)},
                            {"flatField", run.flatField},
                            {"patch", run.patch ? QCborValue(recordToCbor(*run.patch)) : QCborValue()}})
            .toCbor();
    return sealed(content, QCryptographicHash::Md5);
}

JournalEntry readJournalEntry(const QString& path) {
    constexpr qint64 largestMegabytes = 1000;
    const std::optional<QByteArray> content = unsealed(io::readFile(path, largestMegabytes), QCryptographicHash::Md5);
    if (!content) {
        throw Error(Text::tr("This entry of a journal is damaged. Run its batch again."));
    }
    const QCborValue map = QCborValue::fromCbor(*content);
    if (map["version"].toString() != programVersion()) {
        throw Error(Text::tr("It was written by Pickglass %1. Run its batch again with this version.")
                        .arg(map["version"].toString()));
    }
    return {map["input"].toString(),
            map["stamp"].toString(),
            map["line"].toMap().toJsonObject(),
            {map["analysis"].toString(), map["options"].toMap().toJsonObject(), outputFromCbor(map["output"]),
             recordFromCbor<Specimen>(map["settings"]), map["flatField"].toByteArray(),
             map["patch"].isMap() ? std::optional(recordFromCbor<Patch>(map["patch"])) : std::nullopt}};
}

QStringList findJournalEntries(const QStringList& paths) {
    QStringList entries;
    for (const QString& path : paths) {
        if (path.endsWith(JournalEntry::suffix)) {
            entries << path;
        } else if (QFileInfo(path).isDir()) {
            for (const QString& name :
                 QDir(path).entryList({'*' + QString(JournalEntry::suffix)}, QDir::Files, QDir::Name)) {
                entries << QDir(path).filePath(name);
            }
        }
    }
    return entries;
}

ImportedPhotograph importInputOf(const JournalEntry& entry, const ProjectFolder& folder, const Progress& progress) {
    return io::namingFile(entry.input, [&] {
        if (!QFileInfo::exists(entry.input) || stampOf(entry.input) != entry.stamp) {
            throw Error(Text::tr("It has moved or changed since it was analysed."));
        }
        const Specimen& settings = entry.run.settings;
        ImportedPhotograph imported =
            io::isCapturePath(entry.input)
                ? importCube(folder, io::findCapture(entry.input),
                             {.quarterTurns = settings.cubeTurns, .panel = settings.panel}, progress)
                : folder.import(io::readPictureFile(entry.input), entry.input, {}, progress);
        Specimen& specimen = imported.specimen;
        if (settings.scale && settings.scale != specimen.scale) {
            specimen.scale = settings.scale;
            specimen.scaleSource = settings.scaleSource;
        }
        specimen.region = settings.region;
        specimen.excludedBands = settings.excludedBands;
        if (!entry.run.flatField.isEmpty()) {
            specimen.flatField = folder.store("flat-fields", entry.run.flatField, "png");
        }
        return imported;
    });
}

} // namespace pickglass
