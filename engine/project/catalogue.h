#pragma once

#include "engine/project/columns.h"
#include "engine/project/history.h"

#include <QObject>

#include <map>

namespace pickglass {

struct GradingSession;
struct Specimen;

template <class Record>
Subject subjectOf(Id<Record> id) {
    return {Record::table, id.value};
}

/// A template cannot have signals of its own.
class CatalogueSignals : public QObject {
    Q_OBJECT

signals:
    /// A record was added, edited, removed or restored.
    void changed(qint64 id);
};

/// The records of one table, held in memory. A change is on disk, with its old values in the history, before anyone
/// hears of it. Nothing is deleted: a removed record is only flagged, so that undo and the history can find it.
template <class Record>
class Catalogue : public CatalogueSignals {
public:
    Catalogue(Database& database, History& history) : database_(database), history_(history) {
        QStringList names;
        for (const Column<Record>& column : Record::columns()) {
            names << column.name;
        }
        replaceRow_ =
            QString("INSERT INTO %1 (id, %2) VALUES (?%3) ON CONFLICT (id) DO UPDATE SET (%2) = (excluded.%4)")
                .arg(Record::table, names.join(", "), QString(", ?").repeated(names.size()), names.join(", excluded."));
        for (QSqlQuery rows = database.run(QString("SELECT id, %1 FROM %2").arg(names.join(", "), Record::table));
             rows.next();) {
            Record record;
            record.id = {rows.value(0).toLongLong()};
            for (int index = 0; const Column<Record>& column : Record::columns()) {
                column.read(record, rows.value(++index));
            }
            remember(record);
        }
    }

    [[nodiscard]] const Record& operator[](Id<Record> id) const { return records_.at(id); }
    [[nodiscard]] bool contains(Id<Record> id) const { return records_.contains(id); }

    /// Those that are not removed and that `wanted` accepts, oldest first.
    template <class Wanted>
    [[nodiscard]] std::vector<Record> where(const Wanted& wanted) const {
        std::vector<Record> found;
        for (const auto& [id, record] : records_) {
            if (!record.removed && wanted(record)) {
                found.push_back(record);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<Record> all() const {
        return where([](const Record&) { return true; });
    }

    /// For records that belong to a specimen: all that ever did, removed or not.
    [[nodiscard]] std::vector<Id<Record>> everOf(Id<Specimen> specimen) const {
        const auto found = bySpecimen_.find(specimen);
        return found == bySpecimen_.end() ? std::vector<Id<Record>>() : found->second;
    }

    /// The same for records that belong to a grading session.
    [[nodiscard]] std::vector<Id<Record>> everIn(Id<GradingSession> session) const {
        const auto found = bySession_.find(session);
        return found == bySession_.end() ? std::vector<Id<Record>>() : found->second;
    }

    [[nodiscard]] std::vector<Record> of(Id<Specimen> specimen, const QString& analysis) const {
        std::vector<Record> found;
        for (const Id<Record> id : everOf(specimen)) {
            if (const Record& record = (*this)[id]; !record.removed && record.analysis == analysis) {
                found.push_back(record);
            }
        }
        return found;
    }

    /// Adds the records that have no id and replaces the others, all or none, and returns them with their ids.
    /// `alsoWrite` joins the same transaction.
    std::vector<Record> save(std::vector<Record> records, const std::function<void(const Record&)>& alsoWrite = {}) {
        database_.transaction([&] {
            for (Record& record : records) {
                write(record);
                if (alsoWrite) {
                    alsoWrite(record);
                }
            }
        });
        for (const Record& record : records) {
            remember(record);
        }
        for (const Record& record : records) {
            emit changed(record.id.value);
        }
        return records;
    }

private:
    void remember(const Record& record) {
        [[maybe_unused]] const bool isNew = records_.insert_or_assign(record.id, record).second;
        if constexpr (requires { record.specimen; }) {
            if (isNew) {
                bySpecimen_[record.specimen].push_back(record.id);
            }
        }
        if constexpr (requires { record.session; }) {
            if (isNew) {
                bySession_[record.session].push_back(record.id);
            }
        }
    }

    void write(Record& record) {
        const bool isNew = record.id.value == 0;
        QVariantList values{isNew ? QVariant() : record.id.value};
        for (const Column<Record>& column : Record::columns()) {
            values << column.write(record);
        }
        const QSqlQuery written = database_.run(replaceRow_, values);
        if (!isNew) {
            recordChanges((*this)[record.id], record);
            return;
        }
        record.id = {written.lastInsertId().toLongLong()};
        if constexpr (requires { record.name; }) {
            history_.record(subjectOf(record.id), History::created, {}, record.name);
        } else { // What it says is all that tells it from the others.
            recordChanges({}, record);
        }
    }

    void recordChanges(const std::optional<Record>& before, const Record& after) {
        for (const Column<Record>& column : Record::columns()) {
            const QVariant old = before ? column.write(*before) : QVariant();
            if (column.label && old != column.write(after) && (before || column.name != QLatin1StringView("removed"))) {
                history_.record(subjectOf(after.id), column.name, old, column.write(after));
            }
        }
    }

    Database& database_;
    History& history_;
    QString replaceRow_;
    std::map<Id<Record>, Record> records_;
    std::map<Id<Specimen>, std::vector<Id<Record>>> bySpecimen_;
    std::map<Id<GradingSession>, std::vector<Id<Record>>> bySession_;
};

} // namespace pickglass
