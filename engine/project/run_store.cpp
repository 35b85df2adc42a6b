#include "engine/project/run_store.h"

#include "engine/core/version.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"

#include <QJsonDocument>

namespace pickglass {
namespace {

constexpr QLatin1StringView detailsPart("details.json");
constexpr QLatin1StringView pictureSuffix(".png");

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QJsonObject parseJson(const QByteArray& text) {
    return QJsonDocument::fromJson(text).object();
}

} // namespace

PackedOutput pack(const RunOutput& output, const Progress& progress) {
    PackedOutput packed{output.summary, {{detailsPart, compactJson(output.details)}}};
    for (const auto& [name, picture] : output.pictures) {
        packed.parts[name + pictureSuffix] = io::encodePng(picture);
        progress.advance(1.0 / static_cast<double>(output.pictures.size()));
    }
    return packed;
}

RunOutput unpack(const PackedOutput& packed, const Progress& progress) {
    RunOutput output{packed.summary, {}, {}};
    for (const auto& [name, content] : packed.parts) {
        if (name == detailsPart) {
            output.details = parseJson(content);
        } else {
            output.pictures[name.chopped(pictureSuffix.size())] = io::decodeStoredPicture(content, progress.part(0));
        }
    }
    return output;
}

RunStore::RunStore(Database& database, History& history) : database_(database), history_(history) {
    for (Run& run : select("id IN (SELECT run FROM current_runs)", {})) {
        const std::pair key(run.specimen, run.analysis);
        current_.emplace(key, std::move(run));
    }
}

Run RunStore::add(const Specimen& specimen, const QString& analysis, const QJsonObject& options,
                  const PackedOutput& output) {
    const QString time = storedTimeNow();
    Run run{{},
            specimen.id,
            analysis,
            specimen.inputFingerprint(),
            options,
            programVersion(),
            history_.operatorName(),
            timeFromStored(time),
            output.summary};
    database_.transaction([&] {
        run.id.value =
            database_
                .run("INSERT INTO runs (specimen, analysis, input, options, program, operator, time, summary) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     {specimen.id.value, analysis, run.input, QString(compactJson(options)), run.programVersion,
                      run.operatorName, time, QString(compactJson(run.summary))})
                .lastInsertId()
                .toLongLong();
        for (const auto& [name, content] : output.parts) {
            database_.run("INSERT INTO run_parts (run, name, content) VALUES (?, ?, ?)", {run.id.value, name, content});
        }
        history_.record({Specimen::table, specimen.id.value}, ranField, {}, run.id.value);
        writeCurrent(specimen.id, analysis, run);
    });
    current_.insert_or_assign({specimen.id, analysis}, run);
    emit currentChanged(specimen.id.value);
    return run;
}

void RunStore::makeCurrent(Id<Specimen> specimen, const QString& analysis, const std::optional<Run>& run) {
    const Run* present = current(specimen, analysis);
    const QVariant before = present ? QVariant(present->id.value) : QVariant();
    const QVariant after = run ? QVariant(run->id.value) : QVariant();
    if (before == after) {
        return;
    }
    database_.transaction([&] {
        history_.record({Specimen::table, specimen.value}, choseField, before, after);
        writeCurrent(specimen, analysis, run);
    });
    current_.erase({specimen, analysis});
    if (run) {
        current_.emplace(std::pair(specimen, analysis), *run);
    }
    emit currentChanged(specimen.value);
}

void RunStore::writeCurrent(Id<Specimen> specimen, const QString& analysis, const std::optional<Run>& run) {
    database_.run("DELETE FROM current_runs WHERE specimen = ? AND analysis = ?", {specimen.value, analysis});
    if (run) {
        database_.run("INSERT INTO current_runs (specimen, analysis, run) VALUES (?, ?, ?)",
                      {specimen.value, analysis, run->id.value});
    }
}

const Run* RunStore::current(Id<Specimen> specimen, const QString& analysis) const {
    const auto found = current_.find({specimen, analysis});
    return found == current_.end() ? nullptr : &found->second;
}

std::vector<Run> RunStore::all(Id<Specimen> specimen, const QString& analysis) const {
    return select("specimen = ? AND analysis = ? ORDER BY id DESC", {specimen.value, analysis});
}

PackedOutput RunStore::output(const Run& run) const {
    PackedOutput packed{run.summary, {}};
    for (QSqlQuery rows = database_.run("SELECT name, content FROM run_parts WHERE run = ?", {run.id.value});
         rows.next();) {
        packed.parts[rows.value(0).toString()] = rows.value(1).toByteArray();
    }
    return packed;
}

std::vector<Run> RunStore::select(const QString& condition, const QVariantList& values) const {
    QSqlQuery rows = database_.run(
        "SELECT id, specimen, analysis, input, options, program, operator, time, summary FROM runs WHERE " + condition,
        values);
    std::vector<Run> runs;
    while (rows.next()) {
        runs.push_back({{rows.value(0).toLongLong()},
                        {rows.value(1).toLongLong()},
                        rows.value(2).toString(),
                        rows.value(3).toString(),
                        parseJson(rows.value(4).toByteArray()),
                        rows.value(5).toString(),
                        rows.value(6).toString(),
                        timeFromStored(rows.value(7)),
                        parseJson(rows.value(8).toByteArray())});
    }
    return runs;
}

} // namespace pickglass
