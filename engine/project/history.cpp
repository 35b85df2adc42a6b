#include "engine/project/history.h"

#include "engine/project/columns.h"

namespace pickglass {

QStringList History::operatorNames() const {
    QStringList names;
    for (QSqlQuery rows = database_.run("SELECT DISTINCT operator FROM history WHERE operator != ''"); rows.next();) {
        names << rows.value(0).toString();
    }
    return names;
}

void History::record(const Subject& subject, const QString& field, const QVariant& before, const QVariant& after) {
    database_.run("INSERT INTO history (time, operator, subject, subject_id, field, old_value, new_value) "
                  "VALUES (?, ?, ?, ?, ?, ?, ?)",
                  {Stored<QDateTime>::write(QDateTime::currentDateTimeUtc()), operatorName_, subject.table, subject.id,
                   field, before, after});
}

std::vector<Change> History::changes(const std::vector<Subject>& subjects, int limit) const {
    // By table, since a specimen may have more verdicts than SQLite allows terms.
    std::map<QString, QStringList> idsByTable;
    for (const Subject& subject : subjects) {
        idsByTable[subject.table] << QString::number(subject.id);
    }
    QStringList conditions{subjects.empty() ? "1" : "0"};
    QVariantList values;
    for (const auto& [table, ids] : idsByTable) {
        conditions << "(subject = ? AND subject_id IN (" + ids.join(',') + "))";
        values << table;
    }
    QSqlQuery rows =
        database_.run("SELECT time, operator, subject, subject_id, field, old_value, new_value FROM history WHERE " +
                          conditions.join(" OR ") + " ORDER BY id DESC LIMIT ?",
                      values << limit);
    std::vector<Change> found;
    while (rows.next()) {
        found.push_back({Stored<QDateTime>::read(rows.value(0)),
                         rows.value(1).toString(),
                         {rows.value(2).toString(), rows.value(3).toLongLong()},
                         rows.value(4).toString(),
                         rows.value(5),
                         rows.value(6)});
    }
    return found;
}

} // namespace pickglass
