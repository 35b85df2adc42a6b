#pragma once

#include "engine/core/run_output.h"
#include "engine/pilling/grading.h"

/// How a project keeps a grading.
namespace pickglass::pilling {

RunOutput toRecord(const Grading& grading);
/// `record` may lack its pictures.
Grading fromRecord(const RunOutput& record);

/// The options that took effect, and the grader.
QJsonObject optionsRecord(const Setting& setting, const Grading& grading);

/// The part of a grading that needs no disk.
struct Suggestion {
    Estimate estimate;
    QString grader;
    bool wasTrainedOn = false;
    Scale scale;
};
Suggestion suggestionFrom(const QJsonObject& summary);

QJsonObject pillToJson(const Pill& pill);
Pill pillFromJson(const QJsonObject& json);

} // namespace pickglass::pilling
