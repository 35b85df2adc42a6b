#include "app/pages/knitting/chart_report.h"

#include "app/pages/knitting/chart_printing.h"
#include "app/pages/knitting/patch_reading.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/knitting/chart/chart_record.h"
#include "engine/report/photograph.h"

#include <bitset>
#include <numeric>

namespace pickglass::knitting {
namespace {

struct ReportedPatch {
    Patch patch;
    QJsonObject chart;
    Provenance provenance;
    std::optional<Run> run;
    QJsonObject machineChart;
};

struct ReportedSheet {
    Specimen specimen;
    std::vector<ReportedPatch> patches;
};

/// Wales and courses in 10 cm, by the mean length of two opposite sides.
std::optional<cv::Vec2d> densityOf(const Patch& patch, const std::optional<Scale>& scale) {
    if (!scale) {
        return std::nullopt;
    }
    const PatchCorners& at = patch.corners;
    return cv::Vec2d(100 * patch.wales / scale->mm((cv::norm(at[1] - at[0]) + cv::norm(at[2] - at[3])) / 2),
                     100 * patch.courses / scale->mm((cv::norm(at[3] - at[0]) + cv::norm(at[2] - at[1])) / 2));
}

int yarnsIn(const Chart& chart) {
    std::bitset<mostYarns> used;
    std::ranges::for_each(chart.stitches(), [&](const Stitch& stitch) { used.set(stitch.yarn); });
    return static_cast<int>(used.count());
}

QString originOf(const Chart& chart, const QJsonObject& machineRecord) {
    const Chart read = machineRecord.isEmpty() ? Chart() : chartFromJson(machineRecord);
    if (read.size() != chart.size()) {
        return Text::tr("Made by hand or imported");
    }
    const auto labels = [](const Stitch& stitch) {
        return std::tie(stitch.front, stitch.complete, stitch.instruction, stitch.yarn);
    };
    const int changed = std::transform_reduce(
        chart.stitches().begin(), chart.stitches().end(), read.stitches().begin(), 0, std::plus(),
        [&](const Stitch& own, const Stitch& machines) { return labels(own) == labels(machines) ? 0 : 1; });
    return changed == 0 ? Text::tr("As the machine read it") : Text::tr("Cells that a person changed: %1").arg(changed);
}

report::Blocks sectionOfPatch(const ReportedPatch& entry, const Specimen& specimen) {
    const Chart chart = chartFromJson(entry.chart);
    const std::optional<cv::Vec2d> density = densityOf(entry.patch, specimen.scale);
    const std::optional<Run>& run = entry.run;
    const QStringList cautions = cautionsFor(chart, entry.provenance);
    report::Blocks blocks{
        report::Heading{entry.patch.name, true},
        report::Facts{
            {{Text::tr("Stitches"), Text::tr("%1 wales × %2 courses").arg(chart.columns()).arg(chart.rows())},
             {Text::tr("In 10 cm"),
              density ? Text::tr("%L1 wales, %L2 courses").arg((*density)[0], 0, 'f', 1).arg((*density)[1], 0, 'f', 1)
                      : QString()},
             {Text::tr("Yarns"), QString::number(yarnsIn(chart))},
             {Text::tr("Chart"), originOf(chart, entry.machineChart)},
             {Text::tr("Settings"), run ? describeReading(run->options).join(Text::tr("; ")) : QString()},
             {Text::tr("Date of test"), run ? run->time.toLocalTime().date().toString(Qt::ISODate) : QString()},
             {Text::tr("Operator"), run ? run->operatorName : QString()}}},
        report::Banner{cautions.front(), cautions.mid(1).join(' ')}};
    const bool isSingle = chart.yarnType == YarnType::Single;
    std::ranges::move(drawingsOf(chart, isSingle ? ChartStyle{LabelSet::Instructions}
                                                 : ChartStyle{LabelSet::Front, Colouring::Yarns}),
                      std::back_inserter(blocks));
    return blocks;
}

report::Blocks sectionOfSheet(const ReportedSheet& sheet, const cv::Mat& picture) {
    std::vector<report::Mark> marks;
    for (const ReportedPatch& entry : sheet.patches) {
        marks.push_back({entry.patch.name, {entry.patch.corners.begin(), entry.patch.corners.end()}, {}, true});
    }
    report::Blocks blocks{report::Heading{sheet.specimen.name},
                          report::Facts{{{Text::tr("Source"), sheet.specimen.source}}},
                          report::photograph(picture, sheet.specimen.scale, marks)};
    for (const ReportedPatch& entry : sheet.patches) {
        std::ranges::move(sectionOfPatch(entry, sheet.specimen), std::back_inserter(blocks));
    }
    return blocks;
}

io::CsvRow rowOfPatch(Project& project, const Patch& patch) {
    const std::optional<cv::Vec2d> density = densityOf(patch, project.specimens()[patch.specimen].scale);
    const auto inTenCm = [&](int axis) {
        return density ? std::optional(io::Decimal{(*density)[axis], 1}) : std::nullopt;
    };
    const std::optional<Confirmation> confirmation = confirmationOf(project, patch);
    const QJsonObject record = countingRecordOf(project, patch);
    const QString state = confirmation ? Text::tr("Confirmed") : Text::tr("Not confirmed");
    const Run* run = runOf(project, patch);
    io::CsvRow row{patch.name,
                   record.isEmpty() ? Text::tr("Not read") : state,
                   confirmation.value_or(Confirmation()).reviewer,
                   run ? describeReading(run->options).join(Text::tr("; ")) : QString(),
                   io::whole(patch.wales),
                   io::whole(patch.courses),
                   inTenCm(0),
                   inTenCm(1)};
    if (!record.isEmpty()) {
        const Chart chart = chartFromJson(record);
        row.insert(row.end(),
                   {io::whole(yarnsIn(chart)), io::whole(std::ranges::count_if(chart.stitches(), isDoubtful)),
                    io::whole(std::ranges::count(chart.stitches(), true, &Stitch::isGuessed)),
                    io::whole(faultsOf(chart).size())});
        for (int label = 0; label < frontLabelCount; ++label) {
            row.emplace_back(
                io::whole(std::ranges::count(chart.stitches(), static_cast<FrontLabel>(label), &Stitch::front)));
        }
    }
    return row;
}

} // namespace

SpecimenStatus chartStatus(Project& project, const Specimen& specimen) {
    const std::vector<Patch> patches = patchesOf(project, specimen.id);
    int confirmed = 0;
    int edited = 0;
    int unread = 0;
    int doubtful = 0;
    for (const Patch& patch : patches) {
        if (confirmationOf(project, patch)) {
            ++confirmed;
        } else if (ownChartOf(project, patch)) {
            ++edited;
        } else if (const Run* run = runOf(project, patch)) {
            doubtful += doubtfulCellsIn(*run, patch);
        } else {
            ++unread;
        }
    }
    if (patches.empty() || unread > 0) {
        return !patches.empty() && project.runs().current(specimen.id, analysisKey)
                   ? SpecimenStatus{Text::tr("Out of date"), Tone::Doubtful}
                   : SpecimenStatus{Text::tr("Not read"), Tone::Neutral};
    }
    if (confirmed == std::ssize(patches)) {
        return {Text::tr("Confirmed"), Tone::Good};
    }
    if (confirmed > 0) {
        return {Text::tr("%1 of %2 confirmed").arg(confirmed).arg(patches.size()), Tone::Doubtful, true};
    }
    return {edited > 0 ? Text::tr("Edited, not confirmed") : Text::tr("Doubtful cells: %1").arg(doubtful),
            Tone::Doubtful, true};
}

ReportSubject chartReport(Project& project, const SpecimenIds& ids) {
    ReportSubject subject = subjectAbout(project, Text::tr("Knitting Chart Report"), ids);
    std::vector<ReportedSheet> sheets;
    for (const Id<Specimen> id : ids) {
        ReportedSheet& sheet = sheets.emplace_back(ReportedSheet{project.specimens()[id]});
        for (const Patch& patch : patchesOf(project, id)) {
            const Run* run = runOf(project, patch);
            sheet.patches.push_back({patch, countingRecordOf(project, patch), provenanceOf(project, patch),
                                     run ? std::optional(*run) : std::nullopt, machineRecordOf(project, patch)});
            if (!sheet.patches.back().provenance.confirmedBy) {
                subject.obstacles << Text::tr("“%1” is not confirmed.").arg(titleOf(project, patch));
            }
        }
        if (sheet.patches.empty() || std::ranges::any_of(sheet.patches, &QJsonObject::isEmpty, &ReportedPatch::chart)) {
            throw Error(
                Text::tr("“%1” has no up-to-date chart. Read it first, or leave it out.").arg(sheet.specimen.name));
        }
    }
    subject.results = [sheets, folder = project.folder()](const Progress& progress) {
        report::Blocks blocks;
        report::appendSections(blocks, static_cast<int>(sheets.size()), progress, [&](int index) {
            const Specimen& specimen = sheets[index].specimen;
            return sectionOfSheet(sheets[index], io::namingFile(specimen.name, [&] {
                                      return folder.picture(specimen, progress.part(0));
                                  }));
        });
        return blocks;
    };
    return subject;
}

ResultsTable chartsTable(Project& project) {
    QStringList headings{Text::tr("Patch", "of a knitted swatch"),
                         Text::tr("State"),
                         Text::tr("Confirmed by"),
                         Text::tr("Settings"),
                         Text::tr("Wales"),
                         Text::tr("Courses"),
                         Text::tr("Wales in 10 cm"),
                         Text::tr("Courses in 10 cm"),
                         Text::tr("Yarns"),
                         Text::tr("Doubtful cells"),
                         Text::tr("Guessed cells"),
                         Text::tr("Faults")};
    for (const LabelInfo& label : labelsIn(LabelSet::Front)) {
        headings << Text::tr("%1 cells").arg(label.name);
    }
    return {headings, [&project](const Specimen& specimen) {
                std::vector<io::CsvRow> rows;
                for (const Patch& patch : patchesOf(project, specimen.id)) {
                    rows.push_back(rowOfPatch(project, patch));
                }
                return rows;
            }};
}

} // namespace pickglass::knitting
