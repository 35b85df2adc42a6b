#include "app/pages/motifs/motif_results.h"
#include "engine/core/text.h"
#include "engine/io/files.h"
#include "engine/jobs/main_thread.h"
#include "engine/motifs/record.h"
#include "engine/report/photograph.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::motifs {
namespace {

struct Reported {
    Specimen specimen;
    Run run;
    Review review;
};

report::Mark markOf(const Motif& motif, size_t number) {
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(motif.pixels, outlines, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE, motif.bounds.tl());
    return {QString::number(number), outlines.at(0), {outlines.begin() + 1, outlines.end()}};
}

report::Blocks sectionOf(const Reported& entry, const Segmentation& result, const cv::Mat& picture) {
    const std::optional<Scale>& scale = entry.specimen.scale;
    const std::vector<bool> kept = keptMotifs(entry.run.summary, entry.review);
    report::Table table{{{Text::tr("Motif"), 0.8, true},
                         {Text::tr("Width"), 1.4, true},
                         {Text::tr("Height"), 1.4, true},
                         {Text::tr("Area"), 1.8, true},
                         {Text::tr("Note"), 3}},
                        {}};
    std::vector<report::Mark> marks;
    for (size_t index = 0; index < kept.size(); ++index) {
        if (const Motif& motif = result.motifs[index]; kept[index]) {
            marks.push_back(markOf(motif, index + 1));
            table.rows.push_back(
                {marks.back().label, formatLength(motif.bounds.width, scale), formatLength(motif.bounds.height, scale),
                 formatArea(cv::countNonZero(motif.pixels), scale),
                 motif.isPartial
                     ? (entry.specimen.region ? Text::tr("Cut off by the region") : Text::tr("Cut off by the frame"))
                     : QString()});
        }
    }
    report::addRegion(marks, entry.specimen.region);
    const report::Facts facts{
        {{Text::tr("Source"), entry.specimen.source},
         {Text::tr("Settings"), describeRequest(entry.run.options).join(Text::tr("; "))},
         {Text::tr("Bands used"), entry.specimen.isCube() ? bandsText(result.bands) : QString()},
         {Text::tr("Date of test"), entry.run.time.toLocalTime().date().toString(Qt::ISODate)},
         {Text::tr("Operator"), entry.run.operatorName},
         {Text::tr("Confirmed by"),
          entry.review.confirmation ? entry.review.confirmation->reviewer : Text::tr("Not confirmed")}}};
    return {report::Heading{entry.specimen.name}, facts,
            report::Banner{Text::tr("%n motif(s) kept", nullptr, static_cast<int>(table.rows.size())),
                           Text::tr("Of %1 found.").arg(kept.size())},
            report::photograph(picture, scale, marks),
            table.rows.empty() ? report::Block(report::Paragraph{Text::tr("None is kept.")}) : table};
}

} // namespace

ReportSubject motifReport(Project& project, const SpecimenIds& ids) {
    ReportSubject subject = subjectAbout(project, Text::tr("Motif Report"), ids);
    std::vector<Reported> entries;
    for (const Id<Specimen> id : ids) {
        const Specimen& specimen = project.specimens()[id];
        const Review review = reviewOf(project, specimen, analysisKey);
        if (!review.hasCurrentRun) {
            throw Error(
                Text::tr("“%1” has no up-to-date result. Cut its motifs first, or leave it out.").arg(specimen.name));
        }
        entries.push_back({specimen, *project.runs().current(id, analysisKey), review});
        if (!review.confirmation) {
            subject.obstacles << Text::tr("“%1” is not confirmed.").arg(specimen.name);
        }
    }
    subject.results = [entries, &project, folder = project.folder()](const Progress& progress) {
        report::Blocks blocks;
        report::appendSections(blocks, static_cast<int>(entries.size()), progress, [&](int index) {
            const Reported& entry = entries[index];
            const PackedOutput packed =
                onMainThread(progress, [&project, run = entry.run] { return project.runs().output(run); });
            return sectionOf(entry, fromRecord(unpack(packed)), io::namingFile(entry.specimen.name, [&] {
                                 return folder.picture(entry.specimen, progress.part(0));
                             }));
        });
        return blocks;
    };
    return subject;
}

} // namespace pickglass::motifs
