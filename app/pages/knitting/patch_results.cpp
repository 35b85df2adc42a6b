#include "app/pages/knitting/patch_results.h"

#include "engine/core/text.h"
#include "engine/knitting/chart/chart_record.h"

#include <QCryptographicHash>
#include <QJsonArray>

#include <algorithm>

namespace pickglass::knitting {
namespace {

/// A run's summary and details each have an entry for every patch read.
QString keyInRun(const Patch& patch) {
    return QString::number(patch.id.value);
}

} // namespace

bool isDoubtful(const Stitch& stitch) {
    return stitch.isRepaired || stitch.confidence < leastSureConfidence;
}

std::vector<Patch> patchesOf(Project& project, Id<Specimen> specimen) {
    std::vector<Patch> patches;
    for (const Id<Patch> id : project.patches().everOf(specimen)) {
        if (!project.patches()[id].removed) {
            patches.push_back(project.patches()[id]);
        }
    }
    return patches;
}

Patch wholePatch(const Specimen& specimen, cv::Size grid) {
    const cv::Rect2f area = specimen.region.value_or(cv::Rect({}, specimen.size()));
    return {.specimen = specimen.id,
            .name = Text::tr("Patch %1").arg(1),
            .corners = {area.tl(), {area.br().x, area.y}, area.br(), {area.x, area.br().y}},
            .wales = grid.width,
            .courses = grid.height};
}

bool isStandIn(Project& project, const Patch& patch) {
    Specimen specimen = project.specimens()[patch.specimen];
    const bool coversRegion = patch.corners == wholePatch(specimen, {}).corners;
    specimen.region.reset();
    return (coversRegion || patch.corners == wholePatch(specimen, {}).corners) && !ownChartOf(project, patch);
}

QString unusedPatchName(Project& project, Id<Specimen> specimen) {
    const std::vector<Patch> patches = patchesOf(project, specimen);
    for (int number = 1;; ++number) {
        if (QString name = Text::tr("Patch %1").arg(number); std::ranges::count(patches, name, &Patch::name) == 0) {
            return name;
        }
    }
}

QString titleOf(Project& project, const Patch& patch) {
    return Text::tr("%1, %2").arg(project.specimens()[patch.specimen].name, patch.name);
}

PackedOutput packReadings(const std::vector<PatchReading>& readings) {
    RunOutput output;
    for (const auto& [patch, chart, warnings] : readings) {
        output.summary[keyInRun(patch)] =
            QJsonObject{{"placement", patch.placement()},
                        {"warnings", QJsonArray::fromStringList(warnings)},
                        {"doubtful", static_cast<int>(std::ranges::count_if(chart.stitches(), isDoubtful))}};
        output.details[keyInRun(patch)] = chartToJson(chart);
    }
    return pack(output);
}

bool hasRead(Project& project, const Run& run, const Patch& patch) {
    const Specimen& specimen = project.specimens()[patch.specimen];
    // Of a photograph, only the region can change, and a marked patch takes its place.
    return run.summary[keyInRun(patch)]["placement"] == patch.placement() &&
           (!run.isStaleFor(specimen) || (!specimen.isCube() && !isStandIn(project, patch)));
}

const Run* runOf(Project& project, const Patch& patch) {
    const Run* run = project.runs().current(patch.specimen, analysisKey);
    return run && hasRead(project, *run, patch) ? run : nullptr;
}

bool hasUnreadPatch(Project& project, Id<Specimen> specimen) {
    return std::ranges::any_of(patchesOf(project, specimen),
                               [&](const Patch& patch) { return !runOf(project, patch); });
}

int doubtfulCellsIn(const Run& run, const Patch& patch) {
    return run.summary[keyInRun(patch)]["doubtful"].toInt();
}

QStringList warningsIn(const Run& run, const Patch& patch) {
    return run.summary[keyInRun(patch)]["warnings"].toVariant().toStringList();
}

QJsonObject machineRecordOf(Project& project, const Patch& patch) {
    const Run* run = runOf(project, patch);
    return run ? project.runs().details(*run).value(keyInRun(patch)).toObject() : QJsonObject();
}

std::optional<OwnChart> ownChartOf(Project& project, const Patch& patch) {
    for (const Id<OwnChart> id : project.charts().everOf(patch.specimen)) {
        if (const OwnChart& chart = project.charts()[id]; chart.patch == patch.id && !chart.removed) {
            return chart;
        }
    }
    return std::nullopt;
}

QJsonObject countingRecordOf(Project& project, const Patch& patch) {
    const std::optional<OwnChart> own = ownChartOf(project, patch);
    return own ? own->chart : machineRecordOf(project, patch);
}

QString digestOf(Project& project, const Patch& patch, const OwnChart& chart) {
    const QStringList lines{keyInRun(patch), patch.placement(), project.specimens()[patch.specimen].sha256,
                            Stored<QJsonObject>::write(chart.chart).toString()};
    return QCryptographicHash::hash(lines.join('\n').toUtf8(), QCryptographicHash::Sha256).toHex();
}

std::optional<Confirmation> confirmationOf(Project& project, const Patch& patch) {
    const std::vector<Confirmation> given = project.confirmations().of(patch.specimen, analysisKey);
    const std::optional<OwnChart> own = given.empty() ? std::nullopt : ownChartOf(project, patch);
    const auto found =
        own ? std::ranges::find(given, digestOf(project, patch, *own), &Confirmation::digest) : given.end();
    return found == given.end() ? std::nullopt : std::optional(*found);
}

Provenance provenanceOf(Project& project, const Patch& patch) {
    const std::optional<Confirmation> confirmation = confirmationOf(project, patch);
    return {titleOf(project, patch), confirmation ? std::optional(confirmation->reviewer) : std::nullopt};
}

std::vector<Patch> confirmedPatches(Project& project, const std::vector<Id<Specimen>>& specimens) {
    return project.patches().where([&](const Patch& patch) {
        return !project.specimens()[patch.specimen].removed &&
               (specimens.empty() || std::ranges::count(specimens, patch.specimen) > 0) &&
               confirmationOf(project, patch);
    });
}

} // namespace pickglass::knitting
