#pragma once

#include "engine/core/run_output.h"
#include "engine/defects/inspection.h"

/// An inspection as a project stores it. Old records must stay readable: add keys, and never change one.
namespace pickglass::defects {

constexpr QLatin1StringView analysisKey("defects");

QJsonObject defectToJson(const Defect& defect);
Defect defectFromJson(const QJsonObject& json);

RunOutput toRecord(const Inspection& inspection);
Inspection fromRecord(const RunOutput& record);
std::vector<Defect> defectsFromRecord(const QJsonObject& details);
bool isDoubtful(const QJsonObject& summary);

QJsonObject toRecord(InspectionOptions options);
InspectionOptions optionsFromRecord(const QJsonObject& record);

} // namespace pickglass::defects
