#include "app/pages/defects/specimen_report.h"

#include "engine/core/pixel_budget.h"
#include "engine/core/text.h"
#include "engine/defects/record.h"
#include "engine/io/files.h"
#include "engine/report/photograph.h"

namespace pickglass::defects {
namespace {

QString resultText(const SpecimenResult& result) {
    if (!result.review.hasCurrentRun) {
        return Text::tr("Not inspected");
    }
    return result.defectCount() == 0 ? Text::tr("No defects") : Text::tr("%n defect(s)", nullptr, result.defectCount());
}

QString sizeText(cv::Size2d pixels, const std::optional<Scale>& scale) {
    return Text::tr("%1 × %2").arg(formatLength(pixels.width, scale), formatLength(pixels.height, scale));
}

report::Banner verdictOf(const std::vector<SpecimenResult>& results) {
    int defects = 0;
    int flawed = 0;
    int inspected = 0;
    int confirmed = 0;
    for (const SpecimenResult& result : results) {
        inspected += result.review.hasCurrentRun ? 1 : 0;
        confirmed += result.review.confirmation ? 1 : 0;
        defects += result.review.hasCurrentRun ? result.defectCount() : 0;
        flawed += result.review.hasCurrentRun && result.defectCount() > 0 ? 1 : 0;
    }
    const auto count = static_cast<int>(results.size());
    const QString detail =
        confirmed == count
            ? Text::tr("Every result was reviewed and confirmed by a person.")
            : Text::tr("Provisional: %1 of %2 inspected, %3 confirmed.").arg(inspected).arg(count).arg(confirmed);
    using enum report::Banner::Mood;
    if (defects > 0) {
        return {Text::tr("%1 in %2")
                    .arg(Text::tr("%n defect(s)", nullptr, defects),
                         Text::tr("%1 of %n specimen(s)", nullptr, count).arg(flawed)),
                detail, Bad};
    }
    return inspected == 0 ? report::Banner{Text::tr("Not inspected"), detail}
                          : report::Banner{Text::tr("No defects in %n specimen(s)", nullptr, inspected), detail,
                                           confirmed == count ? Good : Neutral};
}

report::Table overviewOf(const std::vector<SpecimenResult>& results) {
    report::Table table{{{Text::tr("Specimen"), 3},
                         {Text::tr("Area photographed"), 2.4},
                         {Text::tr("Result"), 1.6},
                         {Text::tr("Confirmed by"), 2}},
                        {}};
    for (const SpecimenResult& result : results) {
        const Specimen& specimen = result.specimen;
        table.rows.push_back(
            {specimen.name, sizeText(specimen.region ? specimen.region->size() : specimen.size(), specimen.scale),
             resultText(result),
             result.review.confirmation ? result.review.confirmation->reviewer : Text::tr("Not confirmed")});
    }
    return table;
}

} // namespace

SpecimenResult SpecimenResult::of(Project& project, const Specimen& specimen) {
    const Run* run = project.runs().current(specimen.id, analysisKey);
    const Review review = reviewOf(project, specimen, analysisKey);
    return {specimen, run ? std::optional(*run) : std::nullopt, review, reviewedDefects(project, specimen, review)};
}

QString SpecimenResult::obstacle() const {
    if (!review.hasCurrentRun) {
        return Text::tr("“%1” has no up-to-date result.").arg(specimen.name);
    }
    return review.confirmation ? QString() : Text::tr("“%1” is not confirmed.").arg(specimen.name);
}

report::Facts methodFacts(const std::vector<SpecimenResult>& results) {
    std::map<QString, QStringList> specimensBySettings;
    QStringList dates;
    QStringList operators;
    QStringList reviewers;
    QStringList versions;
    QStringList carried;
    for (const SpecimenResult& result : results) {
        if (result.run) {
            InspectionOptions options = optionsFromRecord(result.run->options);
            specimensBySettings[describeValues(parametersOf(options)).join(Text::tr("; "))] << result.specimen.name;
            dates << result.run->time.toLocalTime().date().toString(Qt::ISODate);
            operators << result.run->operatorName;
            versions << result.run->programVersion;
        }
        if (result.review.fromEarlierRuns > 0) {
            carried << result.specimen.name;
        }
        if (result.review.confirmation) {
            reviewers << result.review.confirmation->reviewer;
        }
    }
    const auto listOf = [](QStringList values) {
        values.removeDuplicates();
        values.sort();
        return values.join(Text::tr(", "));
    };
    report::Facts facts;
    if (!versions.isEmpty()) {
        facts.entries.emplace_back(
            Text::tr("Inspection"),
            Text::tr("Image analysis by Pickglass %1, with a person's review").arg(listOf(versions)));
    }
    for (const auto& [settings, names] : specimensBySettings) {
        facts.entries.emplace_back(Text::tr("Settings"),
                                   specimensBySettings.size() == 1
                                       ? settings
                                       : Text::tr("%1 (for %2)").arg(settings, names.join(Text::tr(", "))));
    }
    facts.entries.insert(facts.entries.end(), {{Text::tr("Outlines from an earlier run"), listOf(carried)},
                                               {Text::tr("Date of test"), listOf(dates)},
                                               {Text::tr("Operator"), listOf(operators)},
                                               {Text::tr("Reviewed by"), listOf(reviewers)}});
    return facts;
}

report::Blocks specimenSection(const ProjectFolder& folder, const SpecimenResult& result, const QString& heading,
                               const Progress& progress) {
    const Specimen& specimen = result.specimen;
    report::Table table{{{Text::tr("No."), 0.6, true},
                         {Text::tr("Kind"), 2},
                         {Text::tr("Length"), 1.2, true},
                         {Text::tr("Width"), 1.2, true},
                         {Text::tr("From left"), 1.3, true},
                         {Text::tr("From top"), 1.3, true},
                         {Text::tr("Review"), 2.6}},
                        {}};
    std::vector<report::Mark> marks;
    for (const ReviewedDefect& reviewed :
         result.review.hasCurrentRun ? result.defects : std::vector<ReviewedDefect>()) {
        if (const Defect& defect = reviewed.defect; !reviewed.isRejected()) {
            marks.push_back({QString::number(marks.size() + 1), defect.outline});
            table.rows.push_back(
                {marks.back().label, reviewed.kindText(), formatLength(defect.length, specimen.scale),
                 formatLength(defect.width, specimen.scale), formatLength(defect.centre.x, specimen.scale),
                 formatLength(defect.centre.y, specimen.scale),
                 reviewed.verdict ? Text::tr("%1 (%2)").arg(reviewed.verdictText(), reviewed.verdict->reviewer)
                                  : reviewed.verdictText()});
        }
    }
    report::addRegion(marks, specimen.region);
    const PixelClaim claim(specimen.size().area() / 4, progress);
    const cv::Mat picture = io::namingFile(specimen.name, [&] { return folder.picture(specimen, progress); });
    return {report::Heading{heading, true}, report::photograph(picture, specimen.scale, marks),
            table.rows.empty() ? report::Block(report::Paragraph{resultText(result)}) : table};
}

ReportSubject specimenReport(Project& project, const SpecimenIds& ids) {
    ReportSubject subject = subjectAbout(project, Text::tr("Defect Inspection Report"), ids);
    std::vector<SpecimenResult> results;
    for (const Id<Specimen> id : ids) {
        subject.obstacles << results.emplace_back(SpecimenResult::of(project, project.specimens()[id])).obstacle();
    }
    subject.obstacles.removeAll(QString());
    subject.results = [results, folder = project.folder()](const Progress& progress) {
        report::Blocks blocks{report::Heading{Text::tr("Method")},
                              methodFacts(results),
                              report::Heading{Text::tr("Result")},
                              verdictOf(results),
                              overviewOf(results),
                              report::Heading{Text::tr("Specimens")}};
        report::appendSections(blocks, static_cast<int>(results.size()), progress, [&](int index) {
            return specimenSection(folder, results[index], results[index].specimen.name, progress.part(0));
        });
        return blocks;
    };
    return subject;
}

} // namespace pickglass::defects
