#pragma once

#include "engine/core/run_output.h"
#include "engine/motifs/segmentation.h"

/// A segmentation as a project stores it. Old records must stay readable: add keys, and never change one.
namespace pickglass::motifs {

constexpr QLatin1StringView analysisKey("motifs");

RunOutput toRecord(const Segmentation& segmentation, const Request& request);
/// Without its workings.
Segmentation fromRecord(const RunOutput& record);
/// Empty if there were none.
cv::Mat1b strokesFromRecord(const RunOutput& record);
/// Whether each finding is.
std::vector<bool> partialFromSummary(const QJsonObject& summary);

/// With the bands that were excluded or chosen by hand.
QJsonObject toRecord(Request request);
Request requestFromRecord(const QJsonObject& record);
QStringList describeRequest(const QJsonObject& record);

} // namespace pickglass::motifs
