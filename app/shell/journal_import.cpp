#include "app/shell/journal_import.h"

#include "engine/core/text.h"
#include "engine/project/journal.h"

namespace pickglass {
namespace {

QString adoptEntry(Project& project, const ImportedPhotograph& imported, const JournalRun& run,
                   const AnalysisPage& page) {
    const std::optional<Specimen> twin = project.twinOf(imported.specimen);
    Specimen specimen = twin ? *twin : project.addSpecimen(imported);
    if (specimen.inputFingerprint() != imported.specimen.inputFingerprint()) {
        throw Error(Text::tr("It is in the project as “%1”, with another region or other corrections, so this result "
                             "does not apply.")
                        .arg(specimen.name));
    }
    if (!specimen.scale && imported.specimen.scale) {
        specimen.scale = imported.specimen.scale;
        specimen.scaleSource = imported.specimen.scaleSource;
        project.specimens().save({specimen});
    }
    page.adoptRun(project, specimen, run);
    return imported.warning;
}

} // namespace

void importJournal(Workspace& workspace, const QStringList& entries, const std::vector<AnalysisPage*>& pages) {
    std::vector<Task> tasks;
    for (const QString& path : entries) {
        const auto work = [path, pages, &workspace,
                           folder = workspace.project().folder()](const Progress& progress) -> Commit {
            const JournalEntry entry = readJournalEntry(path);
            return [pages, &workspace, run = entry.run, imported = importInputOf(entry, folder, progress)] {
                const auto page = std::ranges::find(pages, run.analysis, &AnalysisPage::key);
                if (page == pages.end()) {
                    throw Error(Text::tr("It holds no result that a project can take."));
                }
                QString warning = adoptEntry(workspace.project(), imported, run, **page);
                if (!workspace.current()) {
                    emit workspace.specimenWanted(workspace.project().specimens().all().front().id);
                }
                return warning;
            };
        };
        tasks.push_back({QFileInfo(path).fileName(), work});
    }
    workspace.startJob(Text::tr("Importing %n result(s)", nullptr, static_cast<int>(entries.size())), std::move(tasks));
}

} // namespace pickglass
