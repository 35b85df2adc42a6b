#include "engine/pilling/record.h"

#include "engine/core/points_json.h"
#include "engine/pilling/options.h"

#include <QJsonArray>

#include <algorithm>

namespace pickglass::pilling {

QJsonObject pillToJson(const Pill& pill) {
    return {{"outline", pointsToJson(pill.outline)},
            {"mm2", pill.squareMm},
            {"contrast", pill.contrast},
            {"certainty", pill.certainty},
            {"energy", pill.energy}};
}

Pill pillFromJson(const QJsonObject& json) {
    return {pointsFromJson<cv::Point>(json["outline"]), json["mm2"].toDouble(), json["contrast"].toDouble(),
            json["certainty"].toDouble(), json["energy"].toDouble()};
}

RunOutput toRecord(const Grading& grading) {
    const PillField& field = grading.field.value();
    const Site& site = grading.site;
    QJsonArray doubts;
    for (const Doubt doubt : grading.estimate.doubts) {
        doubts << static_cast<int>(doubt);
    }
    QJsonArray pills;
    std::ranges::transform(field.pills, std::back_inserter(pills), pillToJson);
    RunOutput record{{{"score", grading.estimate.score},
                      {"deviation", grading.estimate.deviation},
                      {"doubts", doubts},
                      {"grader", grading.grader},
                      {"trainedOn", grading.wasTrainedOn},
                      {"pixelsPerMm", site.scale.pixelsPerMm}},
                     {{"pills", pills},
                      {"mm2", field.squareMm},
                      {"groundUnevenness", field.groundUnevenness},
                      {"rubbedOverRim", field.rubbedOverRim},
                      {"lopsidedness", field.lopsidedness},
                      {"clothContrast", field.clothContrast},
                      {"rubbed", pointsToJson(site.rubbed)},
                      {"scaleFromDisc", site.isScaleFromDisc},
                      {"reliefArea", pointsToJson(std::vector{grading.reliefArea.tl(), grading.reliefArea.br()})}},
                     {{"relief", grading.relief}}};
    if (const auto& disc = site.disc) {
        record.details["disc"] =
            QJsonArray{disc->center.x, disc->center.y, disc->size.width, disc->size.height, disc->angle};
    }
    std::ranges::transform(field.pills, std::back_inserter(record.findings), &Pill::bounds);
    return record;
}

QJsonObject optionsRecord(const Setting& setting, const Grading& grading) {
    GradingOptions used{grading.site.isScaleFromDisc ? setting.discMm : std::nullopt, setting.rubbedMm};
    QJsonObject options = toJson(parametersOf(used));
    options["grader"] = grading.grader;
    return options;
}

Suggestion suggestionFrom(const QJsonObject& summary) {
    Suggestion suggestion{{summary["score"].toDouble(), summary["deviation"].toDouble()},
                          summary["grader"].toString(),
                          summary["trainedOn"].toBool(),
                          {summary["pixelsPerMm"].toDouble()}};
    for (const auto& doubt : summary["doubts"].toArray()) {
        suggestion.estimate.doubts.push_back(static_cast<Doubt>(doubt.toInt()));
    }
    return suggestion;
}

Grading fromRecord(const RunOutput& record) {
    const QJsonObject& details = record.details;
    const Suggestion suggestion = suggestionFrom(record.summary);
    PillField field{{},
                    details["mm2"].toDouble(),
                    details["groundUnevenness"].toDouble(),
                    details["rubbedOverRim"].toDouble(),
                    details["lopsidedness"].toDouble(),
                    details["clothContrast"].toDouble()};
    for (const auto& pill : details["pills"].toArray()) {
        field.pills.push_back(pillFromJson(pill.toObject()));
    }
    const auto corners = pointsFromJson<cv::Point>(details["reliefArea"]);
    Grading grading{{.scale = suggestion.scale,
                     .isScaleFromDisc = details["scaleFromDisc"].toBool(),
                     .rubbed = pointsFromJson<cv::Point2f>(details["rubbed"])},
                    suggestion.estimate,
                    suggestion.grader,
                    suggestion.wasTrainedOn,
                    field,
                    record.pictures.empty() ? cv::Mat() : record.pictures.at("relief"),
                    {corners.at(0), corners.at(1)}};
    if (const QJsonValue disc = details["disc"]; disc.isArray()) {
        grading.site.disc =
            cv::RotatedRect(cv::Point2d(disc[0].toDouble(), disc[1].toDouble()),
                            cv::Size2d(disc[2].toDouble(), disc[3].toDouble()), static_cast<float>(disc[4].toDouble()));
    }
    return grading;
}

} // namespace pickglass::pilling
