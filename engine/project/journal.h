#pragma once

#include "engine/project/patch.h"
#include "engine/project/project.h"

/// A folder in which the console program notes each finished input, as one file. A batch resumes from it, any number of
/// workers may share it, and a project imports it.
namespace pickglass {

/// An analysis that was run outside any project.
struct JournalRun {
    QString analysis;
    QJsonObject options;
    PackedOutput output;
    Specimen settings; ///< Its scale, its region, and what a cube has besides.
    QByteArray flatField;
    std::optional<Patch> patch;
};

struct JournalEntry {
    static constexpr QLatin1StringView suffix{".pickglass-run"};

    QString input; ///< An absolute path.
    QString stamp;
    QJsonObject line; ///< As it was printed.
    JournalRun run;
};

/// Changes when a picture does, or any file of a capture.
QString stampOf(const QString& input);

QByteArray encodeJournalEntry(const JournalEntry& entry);
/// Throws an Error with the cause alone.
JournalEntry readJournalEntry(const QString& path);
/// The entries among `paths`, and those directly within its folders.
QStringList findJournalEntries(const QStringList& paths);

/// Copies the entry's picture in, or links to its cube, as it was set up for the run.
ImportedPhotograph importInputOf(const JournalEntry& entry, const ProjectFolder& folder, const Progress& progress);

} // namespace pickglass
