#include "engine/project/history.h"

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
                  {storedTimeNow(), operatorName_, subject.table, subject.id, field, before, after});
}

std::vector<Change> History::changes(const std::vector<Subject>& subjects, int limit) const {
    QStringList conditions{subjects.empty() ? "1" : "0"};
    QVariantList values;
    for (const Subject& subject : subjects) {
        conditions << "(subject = ? AND subject_id = ?)";
        values << subject.table << subject.id;
    }
    QSqlQuery rows =
        database_.run("SELECT time, operator, subject, subject_id, field, old_value, new_value FROM history WHERE " +
                          conditions.join(" OR ") + " ORDER BY id DESC LIMIT ?",
                      values << limit);
    std::vector<Change> found;
    while (rows.next()) {
        found.push_back({timeFromStored(rows.value(0)),
                         rows.value(1).toString(),
                         {rows.value(2).toString(), rows.value(3).toLongLong()},
                         rows.value(4).toString(),
                         rows.value(5),
                         rows.value(6)});
    }
    return found;
}

QString storedTimeNow() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs);
}

QDateTime timeFromStored(const QVariant& stored) {
    return QDateTime::fromString(stored.toString(), Qt::ISODateWithMs);
}

} // namespace pickglass
