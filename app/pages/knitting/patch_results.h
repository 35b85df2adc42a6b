#pragma once

#include "engine/knitting/chart/provenance.h"
#include "engine/project/project.h"

/// What a project knows of its patches: the machine's charts in runs, a person's beside them, and confirmations.
namespace pickglass::knitting {

inline const QString analysisKey = QStringLiteral("knitting");

inline const cv::Size standardGrid(20, 20);

/// In per cent. A cell below it is worth a look.
constexpr int leastSureConfidence = 70;
bool isDoubtful(const Stitch& stitch);

std::vector<Patch> patchesOf(Project& project, Id<Specimen> specimen);
/// The patch that a specimen has until someone marks corners: its region, or all of it.
Patch wholePatch(const Specimen& specimen, cv::Size grid);
/// Whether it covers the whole photograph or region, and holds nobody's work.
bool isStandIn(Project& project, const Patch& patch);
QString unusedPatchName(Project& project, Id<Specimen> specimen);
QString titleOf(Project& project, const Patch& patch);

struct PatchReading {
    Patch patch;
    Chart chart;
    QStringList warnings;
};
PackedOutput packReadings(const std::vector<PatchReading>& readings);

/// As it now lies.
bool hasRead(Project& project, const Run& run, const Patch& patch);
/// The run that counts, if it has read the patch. Otherwise null.
const Run* runOf(Project& project, const Patch& patch);
bool hasUnreadPatch(Project& project, Id<Specimen> specimen);
int doubtfulCellsIn(const Run& run, const Patch& patch);
QStringList warningsIn(const Run& run, const Patch& patch);
/// As a record, for `chartFromJson` on any thread. Empty if `runOf` is null.
QJsonObject machineRecordOf(Project& project, const Patch& patch);
std::optional<OwnChart> ownChartOf(Project& project, const Patch& patch);
/// A person's chart, or without one the machine's.
QJsonObject countingRecordOf(Project& project, const Patch& patch);

/// Of all that a confirmation vouches for: the chart, and the cloth that it lies on.
QString digestOf(Project& project, const Patch& patch, const OwnChart& chart);
std::optional<Confirmation> confirmationOf(Project& project, const Patch& patch);
Provenance provenanceOf(Project& project, const Patch& patch);
/// Of these specimens, or with none given, of the whole project.
std::vector<Patch> confirmedPatches(Project& project, const std::vector<Id<Specimen>>& specimens = {});

} // namespace pickglass::knitting
