#include "engine/motifs/record.h"

#include "engine/core/text.h"

#include <opencv2/core.hpp>

#include <QCryptographicHash>
#include <QJsonArray>

namespace pickglass::motifs {

RunOutput toRecord(const Segmentation& segmentation, const Request& request) {
    QJsonArray front;
    for (const Candidate& candidate : segmentation.front) {
        front.append(QJsonArray{bandsText(candidate.bands), candidate.inverseEntropy, candidate.similarity,
                                candidate.fisherScore});
    }
    QJsonArray areas;
    std::ranges::copy(segmentation.areas, std::back_inserter(areas));
    const cv::Mat1b all = maskOf(segmentation.motifs, segmentation.size, std::vector(segmentation.motifs.size(), true));
    RunOutput record{.details = {{"bands", bandsText(segmentation.bands)}, {"front", front}, {"areas", areas}},
                     .pictures = {{"motifs", all}}};
    QJsonArray partial;
    for (const Motif& motif : segmentation.motifs) {
        partial << motif.isPartial;
        record.findings.push_back(motif.bounds);
    }
    const QByteArrayView pixels(all.data, static_cast<qsizetype>(all.total()));
    record.summary = {
        {"partial", partial},
        {RunOutput::contentKey, QString(QCryptographicHash::hash(pixels, QCryptographicHash::Md5).toHex())}};
    if (!request.strokes.empty()) {
        record.pictures["strokes"] = request.strokes;
    }
    return record;
}

Segmentation fromRecord(const RunOutput& record) {
    Segmentation segmentation{.size = record.pictures.at("motifs").size(),
                              .bands = bandsFromText(record.details["bands"].toString())};
    for (const QJsonValue entry : record.details["front"].toArray()) {
        segmentation.front.push_back(
            {bandsFromText(entry[0].toString()), entry[1].toDouble(), entry[2].toDouble(), entry[3].toDouble()});
    }
    for (const auto& area : record.details["areas"].toArray()) {
        segmentation.areas.push_back(area.toInt());
    }
    const std::vector<bool> partial = partialFromSummary(record.summary);
    for (const Piece& piece : piecesOf(record.pictures.at("motifs"))) {
        segmentation.motifs.push_back({piece, partial.at(segmentation.motifs.size())});
    }
    return segmentation;
}

cv::Mat1b strokesFromRecord(const RunOutput& record) {
    return record.pictures.contains("strokes") ? record.pictures.at("strokes") : cv::Mat();
}

std::vector<bool> partialFromSummary(const QJsonObject& summary) {
    std::vector<bool> partial;
    for (const auto& isPartial : summary["partial"].toArray()) {
        partial.push_back(isPartial.toBool());
    }
    return partial;
}

QJsonObject toRecord(Request request) {
    QJsonObject record = toJson(parametersOf(request.options));
    for (const auto& [key, bands] : {std::pair("exclude", request.excluded), std::pair("bands", request.chosen)}) {
        if (!bands.empty()) {
            record[key] = bandsText(bands);
        }
    }
    if (!request.strokes.empty()) {
        record["strokes"] = true;
    }
    return record;
}

Request requestFromRecord(const QJsonObject& record) {
    Request request{.excluded = bandsFromText(record["exclude"].toString()),
                    .chosen = bandsFromText(record["bands"].toString())};
    setFromJson(parametersOf(request.options), record);
    return request;
}

QStringList describeRequest(const QJsonObject& record) {
    Request request = requestFromRecord(record);
    QStringList lines = describeValues(parametersOf(request.options));
    if (!request.excluded.empty()) {
        lines << Text::tr("Bands excluded: %1").arg(bandsText(request.excluded));
    }
    if (!request.chosen.empty()) {
        lines << Text::tr("Bands chosen by hand");
    }
    if (record["strokes"].toBool()) {
        lines << Text::tr("Steered by strokes");
    }
    return lines;
}

} // namespace pickglass::motifs
