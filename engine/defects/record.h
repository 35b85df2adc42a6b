#pragma once

#include "engine/core/run_output.h"
#include "engine/defects/inspection.h"

/// An inspection as a project stores it. Old records must stay readable: add keys, and never change one.
namespace pickglass::defects {

constexpr QLatin1StringView analysisKey("defects");

struct InspectionSummary {
    int defects = 0;
    bool isDoubtful = false;
};

RunOutput toRecord(const Inspection& inspection);
Inspection fromRecord(const RunOutput& record);
InspectionSummary summaryFromRecord(const QJsonObject& summary);

QJsonObject toRecord(InspectionOptions options);
InspectionOptions optionsFromRecord(const QJsonObject& record);

} // namespace pickglass::defects
