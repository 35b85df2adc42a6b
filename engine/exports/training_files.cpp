#include "engine/exports/training_files.h"

#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/exports/chart_files.h"
#include "engine/io/claimed_photograph.h"
#include "engine/io/files.h"
#include "engine/io/picture_reader.h"
#include "engine/knitting/learning/inputs.h"

#include <opencv2/imgproc.hpp>

#include <QDir>

#include <map>

namespace pickglass::knitting {
namespace {

QString subfolder(const QString& folder, const QString& name) {
    const QFileInfoList matches = QDir(folder).entryInfoList({name}, QDir::Dirs); // In any letter case.
    if (matches.isEmpty()) {
        throw Error(Text::tr("%1 has no folder “%2”. Photographs go in “images”, and their charts in “labels”.")
                        .arg(folder, name));
    }
    return matches.first().filePath();
}

QStringList chartFilesIn(const QString& folder) {
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.png", "*.csv", "*.xlsx"}, QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    if (paths.isEmpty()) {
        throw Error(Text::tr("There are no charts in %1.").arg(folder));
    }
    return paths;
}

Chart chartAt(const QString& path) {
    return io::namingFile(path, [&] { return importChart(path).chart; });
}

QString swatchKey(const QString& path) {
    return QFileInfo(path).baseName().toCaseFolded();
}

std::map<QString, QString> byKey(const QStringList& paths) {
    std::map<QString, QString> found;
    for (const QString& path : paths) {
        if (const auto [entry, isNew] = found.emplace(swatchKey(path), path); !isNew) {
            throw Error(Text::tr("%1 and %2 have the same name up to the first dot. Keep one of them.")
                            .arg(entry->second, path));
        }
    }
    return found;
}

struct SwatchFiles {
    QString chart;
    QString picture;
};

void listSwatches(const QString& folder, bool withPictures, std::vector<SwatchFiles>& files) {
    std::map<QString, QString> pictures =
        withPictures ? byKey(io::findPictures({subfolder(folder, "images")})) : byKey({});
    for (const auto& [key, chart] : byKey(chartFilesIn(subfolder(folder, "labels")))) {
        const auto picture = pictures.extract(key);
        if (withPictures && !picture) {
            throw Error(Text::tr("The chart %1 has no photograph of the same name.").arg(chart));
        }
        files.push_back({chart, picture ? picture.mapped() : QString()});
    }
    if (!pictures.empty()) {
        throw Error(Text::tr("The photograph %1 has no chart of the same name.").arg(pictures.begin()->second));
    }
}

} // namespace

std::vector<LabelledSwatch> readSwatches(const QStringList& folders, bool withPictures, const Progress& progress) {
    std::vector<SwatchFiles> files;
    for (const QString& folder : folders) {
        listSwatches(folder, withPictures, files);
    }
    std::vector<LabelledSwatch> swatches(files.size());
    parallelFor(static_cast<int>(files.size()), progress, [&](int index) {
        const auto& [chart, path] = files[index];
        LabelledSwatch& swatch = swatches[index];
        swatch = {swatchKey(chart).section('_', 0, 1), {}, chartAt(chart)};
        if (withPictures) { // Only the size that is learnt from stays in memory.
            swatch.picture = io::namingFile(path, [&, &file = path] {
                return atNetworkSize(io::ClaimedPhotograph(file, {}, progress.part(0), 0.25).picture,
                                     swatch.chart.size());
            });
        }
    });
    return swatches;
}

std::vector<Chart> readDesigns(const QStringList& folders, const Progress& progress) {
    QStringList paths;
    for (const QString& folder : folders) {
        paths << chartFilesIn(folder);
    }
    std::vector<Chart> designs(paths.size());
    parallelFor(static_cast<int>(paths.size()), progress,
                [&](int index) { designs[index] = chartAt(paths.at(index)); });
    return designs;
}

Model readModel(const QString& path) {
    return io::namingFile(path, [&] { return decodeModel(io::readFile(path, largestModelMegabytes)); });
}

} // namespace pickglass::knitting
