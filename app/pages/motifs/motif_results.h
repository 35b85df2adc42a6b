#pragma once

#include "app/truth/mask_analysis.h"
#include "app/workspace/report_subject.h"
#include "engine/motifs/segmentation.h"

/// What the rest of the program is told of stored segmentations.
namespace pickglass::motifs {

/// In the record of a verdict: whether its motif was cut off.
constexpr QLatin1StringView partialKey("partial");
/// A verdict on a whole motif says nothing of it once it is cut off, nor the other way round.
bool holdsFor(const std::optional<Verdict>& verdict, bool isPartial);
/// For each motif of a run: a person's verdict, or without one, whether it is whole.
std::vector<bool> keptMotifs(const QJsonObject& summary, const Review& review);

/// The specimen's own region and excluded bands, with these options.
Request requestFor(const Specimen& specimen, const SegmentationOptions& options);

MaskAnalysis maskAnalysis();
ReportSubject motifReport(Project& project, const SpecimenIds& ids);
ResultsTable motifsTable(Project& project);

} // namespace pickglass::motifs
