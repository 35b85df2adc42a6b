#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace pickglass {

/// One SQLite file, held exclusively. Every failure is an Error that a user can act on.
class Database {
public:
    /// Creates the file if there is none.
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// `values` fill the question marks of `statement`, so that users' text is never read as SQL.
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// The first column of the first row, or null.
    QVariant value(const QString& statement, const QVariantList& values = {});

    /// All of `changes` reach the disk, or none. Transactions may nest.
    void transaction(const std::function<void()>& changes);

private:
    QString connectionName_;
};

} // namespace pickglass
