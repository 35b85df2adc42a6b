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
        scale_source TEXT, region TEXT, camera TEXT, flat_field TEXT, cube TEXT, cube_from_project TEXT,
        cube_digest TEXT, cube_turns INTEGER NOT NULL, panel TEXT, excluded_bands TEXT, synthetic INTEGER NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE thumbnails (specimen INTEGER PRIMARY KEY REFERENCES specimens, jpeg BLOB NOT NULL);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL,
        input TEXT NOT NULL, options TEXT NOT NULL, program TEXT NOT NULL, operator TEXT, time TEXT NOT NULL,
        summary TEXT NOT NULL, findings TEXT);
    CREATE INDEX runs_by_specimen ON runs (specimen, analysis);
    CREATE TABLE current_runs (
        specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
        PRIMARY KEY (specimen, analysis));
    CREATE TABLE run_parts (
        run INTEGER NOT NULL REFERENCES runs, name TEXT NOT NULL, content BLOB NOT NULL, PRIMARY KEY (run, name));
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY, analysis TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL,
        colour TEXT NOT NULL, is_hole INTEGER NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE annotations (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL,
        name TEXT NOT NULL, is_truth INTEGER NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE mask_tiles (
        annotation INTEGER NOT NULL REFERENCES annotations, x INTEGER NOT NULL, y INTEGER NOT NULL,
        marked INTEGER NOT NULL, content BLOB NOT NULL, PRIMARY KEY (annotation, x, y));
    CREATE TABLE verdicts (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL,
        bounds TEXT NOT NULL, finding TEXT NOT NULL, decision TEXT NOT NULL, class INTEGER REFERENCES classes,
        reviewer TEXT, removed INTEGER NOT NULL);
    CREATE TABLE confirmations (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL,
        digest TEXT NOT NULL, reviewer TEXT, time TEXT NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE pins (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, analysis TEXT NOT NULL,
        area TEXT NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE rolls (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, sample INTEGER REFERENCES samples, metres REAL NOT NULL,
        usable_width_mm REAL NOT NULL, first_frame_metre REAL NOT NULL, overlap_mm REAL NOT NULL,
        direction TEXT NOT NULL, hole_rule TEXT NOT NULL, by_eye INTEGER NOT NULL, frames TEXT NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE logged_faults (
        id INTEGER PRIMARY KEY, roll INTEGER NOT NULL REFERENCES rolls, metre REAL NOT NULL, runs_to_metre REAL,
        size_mm REAL NOT NULL, across_mm REAL, class INTEGER REFERENCES classes, removed INTEGER NOT NULL);
    CREATE TABLE unread_files (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, name TEXT NOT NULL,
        comes_before INTEGER NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE reports (
        id INTEGER PRIMARY KEY, number TEXT NOT NULL UNIQUE, title TEXT NOT NULL, customer TEXT, item TEXT,
        authoriser TEXT NOT NULL, time TEXT NOT NULL, replaces INTEGER REFERENCES reports, file TEXT NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE history (
        id INTEGER PRIMARY KEY, time TEXT NOT NULL, operator TEXT, subject TEXT NOT NULL, subject_id INTEGER NOT NULL,
        field TEXT NOT NULL, old_value, new_value);
    CREATE INDEX history_by_subject ON history (subject, subject_id)
)",
                                R"(
    CREATE TABLE grading_sessions (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, sample INTEGER REFERENCES samples, fabric TEXT, method TEXT,
        unit TEXT NOT NULL, stages TEXT NOT NULL, pieces INTEGER NOT NULL, observers INTEGER NOT NULL,
        fuzzing INTEGER NOT NULL, matting INTEGER NOT NULL, disc_mm REAL, blind INTEGER NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE placements (
        id INTEGER PRIMARY KEY, session INTEGER NOT NULL REFERENCES grading_sessions,
        specimen INTEGER NOT NULL REFERENCES specimens, stage INTEGER NOT NULL, piece INTEGER NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE assessments (
        id INTEGER PRIMARY KEY, session INTEGER NOT NULL REFERENCES grading_sessions, stage INTEGER NOT NULL,
        piece INTEGER NOT NULL, attribute TEXT NOT NULL, observer TEXT, grade REAL NOT NULL,
        photograph INTEGER REFERENCES specimens, blind INTEGER NOT NULL, amends REAL, reason TEXT, time TEXT NOT NULL,
        removed INTEGER NOT NULL);
    CREATE TABLE disclosures (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, observer TEXT,
        removed INTEGER NOT NULL);
    CREATE TABLE patches (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens, name TEXT NOT NULL,
        corners TEXT NOT NULL, wales INTEGER NOT NULL, courses INTEGER NOT NULL, removed INTEGER NOT NULL);
    CREATE TABLE charts (
        id INTEGER PRIMARY KEY, specimen INTEGER NOT NULL REFERENCES specimens,
        patch INTEGER NOT NULL REFERENCES patches, chart TEXT NOT NULL, revision INTEGER NOT NULL,
        last_edit TEXT NOT NULL, removed INTEGER NOT NULL)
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
