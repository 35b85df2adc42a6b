#include "engine/project/schema.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <array>

namespace pickglass {
namespace {

constexpr int applicationId = 0x50694731; // "PiG1"

/// Step n takes a project from format n to n + 1. A released step is never edited.
constexpr std::array migrations{R"(
    CREATE TABLE samples (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, customer TEXT, order_number TEXT, lot TEXT, colour TEXT,
        received TEXT, most_points REAL, points_area TEXT, lowest_pilling_grade REAL, pilling_stage INTEGER,
        removed INTEGER NOT NULL);
    CREATE TABLE specimens (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, sample INTEGER REFERENCES samples, file TEXT NOT NULL,
        sha256 TEXT NOT NULL, source TEXT, width INTEGER NOT NULL, height INTEGER NOT NULL, pixels_per_mm REAL,
        scale_source TEXT, region TEXT, camera TEXT, flat_field TEXT, synthetic INTEGER NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE thumbnails (specimen INTEGER PRIMARY KEY REFERENCES specimens, jpeg BLOB NOT NULL);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL,
        input TEXT NOT NULL, options TEXT NOT NULL, program TEXT NOT NULL, operator TEXT, time TEXT NOT NULL,
        summary TEXT NOT NULL);
    CREATE INDEX runs_by_specimen ON runs (specimen, analysis);
    CREATE TABLE current_runs (
        specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
        PRIMARY KEY (specimen, analysis));
    CREATE TABLE run_parts (
        run INTEGER NOT NULL REFERENCES runs, name TEXT NOT NULL, content BLOB NOT NULL, PRIMARY KEY (run, name));
    CREATE TABLE history (
        id INTEGER PRIMARY KEY, time TEXT NOT NULL, operator TEXT, subject TEXT NOT NULL, subject_id INTEGER NOT NULL,
        field TEXT NOT NULL, old_value, new_value);
    CREATE INDEX history_by_subject ON history (subject, subject_id)
)"};

} // namespace

int projectFormatVersion() {
    return static_cast<int>(migrations.size());
}

void prepareSchema(Database& database) {
    const int version = database.value("PRAGMA user_version").toInt();
    const bool isEmpty = database.value("SELECT count(*) FROM sqlite_master").toInt() == 0;
    if (version < 0 || (!isEmpty && database.value("PRAGMA application_id").toInt() != applicationId)) {
        throw Error(Text::tr("This is no Pickglass project."));
    }
    if (version > projectFormatVersion()) {
        throw Error(
            Text::tr("The project was saved by a newer Pickglass, in format %1, and this one reads up to format "
                     "%2. Update Pickglass to open it. The project is unchanged.")
                .arg(version)
                .arg(projectFormatVersion()));
    }
    database.run("PRAGMA journal_mode = WAL");
    database.transaction([&] {
        for (int step = version; step < projectFormatVersion(); ++step) {
            for (const QString& statement : QString(migrations.at(step)).split(';')) {
                database.run(statement);
            }
        }
        // Written even when unchanged, so that a locked or read-only project is found out now.
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(projectFormatVersion()));
    });
}

} // namespace pickglass
