#include "engine/project/database.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <QSqlError>
#include <QUuid>

namespace pickglass {
namespace {

/// SQLite's primary result codes.
enum class Code { Busy = 5, ReadOnly = 8, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

[[noreturn]] void fail(const QSqlError& error) {
    constexpr unsigned lockRefused = 3850; // What a read-only disk answers.
    const unsigned code = error.nativeErrorCode().toUInt();
    switch (code == lockRefused ? Code::ReadOnly : static_cast<Code>(code & 0xFFU)) {
    case Code::Busy:
        throw Error(Text::tr("The project is open in another Pickglass window. Close it there first."));
    case Code::ReadOnly:
    case Code::CannotOpen:
        throw Error(Text::tr("The project's folder cannot be written to. Copy it to a folder of your own."));
    case Code::Full:
        throw Error(Text::tr("The disk is full, so the last change was not saved. Everything before it is safe."));
    case Code::Corrupt:
    case Code::NotADatabase:
        throw Error(Text::tr("The project file is damaged, or is no Pickglass project."));
    }
    throw Error(Text::tr("The project file cannot be used (%1).").arg(error.text()));
}

} // namespace

Database::Database(const QString& path) : connectionName_(QUuid::createUuid().toString()) {
    try {
        QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", connectionName_);
        connection.setDatabaseName(path);
        connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=0");
        if (!connection.open()) {
            fail(connection.lastError());
        }
        // An exclusive lock keeps a second window out, and lets the write-ahead log work on a network drive.
        run("PRAGMA locking_mode = EXCLUSIVE");
        run("PRAGMA synchronous = FULL");
        run("PRAGMA foreign_keys = ON");
    } catch (const Error&) {
        QSqlDatabase::removeDatabase(connectionName_);
        throw;
    }
}

Database::~Database() {
    QSqlDatabase::removeDatabase(connectionName_);
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) {
    QSqlQuery query(QSqlDatabase::database(connectionName_, false));
    query.setForwardOnly(true);
    if (!query.prepare(statement)) {
        fail(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!query.exec()) {
        fail(query.lastError());
    }
    return query;
}

QVariant Database::value(const QString& statement, const QVariantList& values) {
    QSqlQuery query = run(statement, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::transaction(const std::function<void()>& changes) {
    run("SAVEPOINT changes");
    try {
        changes();
        run("RELEASE changes");
    } catch (const std::exception&) {
        // These may fail in their turn: on a full disk SQLite has rolled back already.
        QSqlQuery rollBack(QSqlDatabase::database(connectionName_, false));
        rollBack.exec("ROLLBACK TO changes");
        rollBack.exec("RELEASE changes");
        throw;
    }
}

} // namespace pickglass
