#include "engine/project/run_store.h"

#include "engine/core/version.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"

namespace pickglass {
namespace {

constexpr QLatin1StringView detailsPart("details.json");
constexpr QLatin1StringView pictureSuffix(".png");

using StoredJson = Stored<QJsonObject>;
using StoredBox = Stored<cv::Rect>;

QString boxesText(const std::vector<cv::Rect>& boxes) {
    QStringList parts;
    for (const cv::Rect box : boxes) {
        parts << StoredBox::write(box).toString();
    }
    return parts.join(' ');
}

std::vector<cv::Rect> boxesFrom(const QString& text) {
    std::vector<cv::Rect> boxes;
    std::ranges::transform(text.split(' ', Qt::SkipEmptyParts), std::back_inserter(boxes), StoredBox::read);
    return boxes;
}

} // namespace

PackedOutput pack(const RunOutput& output, const Progress& progress) {
    PackedOutput packed{
        output.summary, {{detailsPart, StoredJson::write(output.details).toByteArray()}}, output.findings};
    for (const auto& [name, picture] : output.pictures) {
        packed.parts[name + pictureSuffix] = io::encodePng(picture);
        progress.advance(1.0 / static_cast<double>(output.pictures.size()));
    }
    return packed;
}

RunOutput unpack(const PackedOutput& packed, const Progress& progress) {
    RunOutput output{packed.summary, {}, {}, packed.findings};
    for (const auto& [name, content] : packed.parts) {
        if (name == detailsPart) {
            output.details = StoredJson::read(content);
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

    Run run{{},
            specimen.id,
            analysis,
            specimen.inputFingerprint(),
            options,
            programVersion(),
            history_.operatorName(),
            QDateTime::currentDateTimeUtc(),
            output.summary,
            output.findings};
    database_.transaction([&] {
        run.id.value =
            database_
                .run(
                    "INSERT INTO runs (specimen, analysis, input, options, program, operator, time, summary, findings) "
                    "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    {specimen.id.value, analysis, run.input, StoredJson::write(options), run.programVersion,
                     run.operatorName, Stored<QDateTime>::write(run.time), StoredJson::write(run.summary),
                     boxesText(run.findings)})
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
    PackedOutput packed{run.summary, {}, run.findings};
    for (QSqlQuery rows = database_.run("SELECT name, content FROM run_parts WHERE run = ?", {run.id.value});
         rows.next();) {
        packed.parts[rows.value(0).toString()] = rows.value(1).toByteArray();
    }
    return packed;
}

QJsonObject RunStore::details(const Run& run) const {
    return StoredJson::read(
        database_.value("SELECT content FROM run_parts WHERE run = ? AND name = ?", {run.id.value, detailsPart}));
}

std::vector<Run> RunStore::select(const QString& condition, const QVariantList& values) const {
    QSqlQuery rows = database_.run(
        "SELECT id, specimen, analysis, input, options, program, operator, time, summary, findings FROM runs WHERE " +
            condition,
        values);
    std::vector<Run> runs;
    while (rows.next()) {
        runs.push_back({{rows.value(0).toLongLong()},
                        {rows.value(1).toLongLong()},
                        rows.value(2).toString(),
                        rows.value(3).toString(),
                        StoredJson::read(rows.value(4)),
                        rows.value(5).toString(),
                        rows.value(6).toString(),
                        Stored<QDateTime>::read(rows.value(7)),
                        StoredJson::read(rows.value(8)),
                        boxesFrom(rows.value(9).toString())});
    }
    return runs;
}

} // namespace pickglass
