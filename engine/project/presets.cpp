#include "engine/project/presets.h"

#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/io/output_names.h"

#include <QDir>
#include <QJsonDocument>
#include <QSettings>

namespace pickglass {

QString laboratoryFolder() {
    return QFileInfo(QSettings(QSettings::IniFormat, QSettings::UserScope, "Pickglass", "Pickglass").fileName()).path();
}

Presets::Presets(const QString& analysis) : folder_(laboratoryFolder() + "/presets/" + analysis) {}

QStringList Presets::names() const {
    QStringList found;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        found << file.completeBaseName();
    }
    return found;
}

QString Presets::pathOf(const QString& name) const {
    const QStringList known = names();
    const auto same = std::ranges::find_if(
        known, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return folder_ + '/' + (same == known.end() ? name : *same) + ".json";
}

void Presets::save(const QString& name, const Parameters& parameters) const {
    if (name.isEmpty() || io::safeFileName(name) != name) {
        throw Error(Text::tr(
            "A preset's name has up to 60 characters, none of < > : \" / \\ | ? *, and no dot at either end."));
    }
    io::makeFolder(folder_);
    io::writeFile(pathOf(name), QJsonDocument(toJson(parameters)).toJson());
}

void Presets::remove(const QString& name) const {
    QFile::remove(pathOf(name));
}

void Presets::apply(const QString& nameOrPath, const Parameters& parameters) const {
    const bool isNamed = names().contains(nameOrPath, Qt::CaseInsensitive);
    if (!isNamed && !QFileInfo(nameOrPath).isFile()) {
        throw Error(
            names().isEmpty()
                ? Text::tr("There is no preset “%1”, and none has been saved yet.").arg(nameOrPath)
                : Text::tr("There is no preset “%1”. These are saved: %2.").arg(nameOrPath, names().join(", ")));
    }
    const QString path = isNamed ? pathOf(nameOrPath) : nameOrPath;
    io::namingFile(path, [&] {
        const QJsonObject record = QJsonDocument::fromJson(io::readFile(path, 1)).object();
        const auto isKnown = [&](const QString& key) {
            return std::ranges::count(parameters, key, &Parameter::key) > 0;
        };
        if (record.isEmpty() || !std::ranges::all_of(record.keys(), isKnown)) {
            throw Error(Text::tr("This is no preset of this analysis."));
        }
        setFromJson(parameters, record);
    });
}

} // namespace pickglass
