#include "engine/exports/motif_files.h"

#include "engine/core/parallel.h"
#include "engine/core/version.h"
#include "engine/io/files.h"
#include "engine/io/picture_writer.h"
#include "engine/motifs/cut_out.h"

#include <opencv2/core.hpp>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace pickglass::motifs {
namespace {

/// Empty for one that gets no file.
QString fileOf(const MotifExport& what, size_t index) {
    const bool isPartial = what.motifs[index].isPartial;
    return isPartial || isKept(what.motifs, what.kept, index)
               ? QString("motif-%1%2.png").arg(index + 1, 2, 10, QChar('0')).arg(isPartial ? "-partial" : "")
               : QString();
}

/// An earlier export may have had more, which would pass for this one's.
void removeEarlierMotifs(const QString& folder) {
    static const QRegularExpression ours(R"(^motif-\d+(-partial)?\.png$)");
    for (const QString& name : QDir(folder).entryList(QDir::Files).filter(ours)) {
        QDir(folder).remove(name);
    }
}

} // namespace

QStringList motifFileSuffixes() {
    return {".png", ".mask.png", ".svg", ".json", ".motifs"};
}

QJsonObject describeMotifs(const MotifExport& what) {
    QJsonArray bands;
    QJsonArray wavelengths;
    for (const int band : what.bands) {
        bands << band + 1;
        if (!what.wavelengths.empty()) {
            wavelengths << what.wavelengths.at(band);
        }
    }
    QJsonArray motifs;
    for (size_t index = 0; index < what.motifs.size(); ++index) {
        const cv::Rect box = what.motifs[index].bounds;
        const int area = cv::countNonZero(what.motifs[index].pixels);
        QJsonObject motif{{"box", QJsonArray{box.x, box.y, box.width, box.height}},
                          {"area_px", area},
                          {"partial", what.motifs[index].isPartial},
                          {"kept", isKept(what.motifs, what.kept, index)},
                          {"file", fileOf(what, index)}};
        if (what.scale) {
            motif["area_mm2"] = std::round(1000 * what.scale->squareMm(area)) / 1000;
        }
        motifs << motif;
    }
    QJsonObject json{{"bands", bands},
                     {"wavelengths_nm", wavelengths},
                     {"motifs", motifs},
                     {"settings", what.settings},
                     {"version", programVersion()}};
    if (what.scale) {
        json["dpi"] = what.scale->dpi();
    }
    return json;
}

void writeMotifFiles(const QString& stem, const MotifExport& what, const Progress& progress) {
    const auto write = [&](const QString& suffix, const QByteArray& content) {
        io::writeFile(stem + suffix, content, io::Durability::Cached);
    };
    const cv::Mat1b mask = maskOf(what.motifs, what.picture.size(), what.kept);
    std::vector<Motif> inScene;
    for (size_t index = 0; index < what.motifs.size(); ++index) {
        if (isKept(what.motifs, what.kept, index)) {
            inScene.push_back(what.motifs[index]);
        }
    }
    io::makeFolder(stem + ".motifs");
    removeEarlierMotifs(stem + ".motifs");
    std::vector<std::function<void()>> writers{
        [&] { write(".png", io::encodeSrgbPng(cutOut(what.picture, mask), what.scale)); },
        [&] { write(".mask.png", io::encodePng(mask)); },
        [&] { write(".svg", outlinesAsSvg(inScene, mask.size(), what.scale)); },
        [&] { write(".json", QJsonDocument(describeMotifs(what)).toJson()); }};
    for (size_t index = 0; index < what.motifs.size(); ++index) {
        if (const QString file = fileOf(what, index); !file.isEmpty()) {
            writers.emplace_back([&, file, index] {
                write(".motifs/" + file, io::encodeSrgbPng(cutOut(what.picture, what.motifs[index]), what.scale));
            });
        }
    }
    parallelFor(static_cast<int>(writers.size()), progress, [&](int index) { writers[index](); });
}

} // namespace pickglass::motifs
