#include "engine/defects/record.h"

#include "engine/core/points_json.h"

#include <QJsonArray>

namespace pickglass::defects {

QJsonObject defectToJson(const Defect& defect) {
    return {{"bounds", QJsonArray{defect.bounds.x, defect.bounds.y, defect.bounds.width, defect.bounds.height}},
            {"x", defect.centre.x},
            {"y", defect.centre.y},
            {"length", defect.length},
            {"width", defect.width},
            {"area", defect.area},
            {"shape", shapeKey(defect.shape)},
            {"strength", defect.strength},
            {"outline", pointsToJson(defect.outline)}};
}

Defect defectFromJson(const QJsonObject& json) {
    const QJsonValue bounds = json["bounds"];
    return {{bounds[0].toInt(), bounds[1].toInt(), bounds[2].toInt(), bounds[3].toInt()},
            {json["x"].toDouble(), json["y"].toDouble()},
            json["length"].toDouble(),
            json["width"].toDouble(),
            json["area"].toInt(),
            shapeFromKey(json["shape"].toString()),
            json["strength"].toDouble(),
            pointsFromJson<cv::Point>(json["outline"])};
}

RunOutput toRecord(const Inspection& inspection) {
    QJsonArray defects;
    for (const Defect& defect : inspection.defects) {
        defects << defectToJson(defect);
    }
    QJsonArray doubts;
    for (const Doubt doubt : inspection.doubts) {
        doubts << static_cast<int>(doubt);
    }
    RunOutput record{{{"doubtful", !doubts.isEmpty()}},
                     {{"defects", defects}, {"doubts", doubts}},
                     {{"mask", inspection.mask}, {"cloth", inspection.cloth}, {"heat", inspection.heat}}};
    std::ranges::transform(inspection.defects, std::back_inserter(record.findings), &Defect::bounds);
    if (inspection.repeat) {
        record.details["repeat"] = QJsonArray{inspection.repeat->width, inspection.repeat->height};
    }
    return record;
}

std::vector<Defect> defectsFromRecord(const QJsonObject& details) {
    std::vector<Defect> defects;
    for (const auto& defect : details["defects"].toArray()) {
        defects.push_back(defectFromJson(defect.toObject()));
    }
    return defects;
}

Inspection fromRecord(const RunOutput& record) {
    Inspection inspection{record.pictures.at("mask"),
                          record.pictures.at("cloth"),
                          record.pictures.at("heat"),
                          defectsFromRecord(record.details),
                          {},
                          {}};
    for (const auto& doubt : record.details["doubts"].toArray()) {
        inspection.doubts.push_back(static_cast<Doubt>(doubt.toInt()));
    }
    if (const QJsonValue repeat = record.details["repeat"]; repeat.isArray()) {
        inspection.repeat = cv::Size(repeat[0].toInt(), repeat[1].toInt());
    }
    return inspection;
}

QJsonObject toRecord(InspectionOptions options) {
    return toJson(parametersOf(options));
}

InspectionOptions optionsFromRecord(const QJsonObject& record) {
    InspectionOptions options;
    setFromJson(parametersOf(options), record);
    return options;
}

bool isDoubtful(const QJsonObject& summary) {
    return summary["doubtful"].toBool();
}

} // namespace pickglass::defects
