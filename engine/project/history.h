#pragma once

#include "engine/project/database.h"

#include <QDateTime>

#include <vector>

namespace pickglass {

/// What a change was made to: a table and a row of it.
struct Subject {
    QString table;
    qint64 id = 0;
};

struct Change {
    QDateTime time;
    QString operatorName;
    Subject subject;
    QString field; ///< A column, or an event such as `created`.
    QVariant before;
    QVariant after;
};

/// Who did what and when. Entries are only ever added.
class History {
public:
    static constexpr QLatin1StringView created{"created"};

    explicit History(Database& database) : database_(database) {}

    [[nodiscard]] const QString& operatorName() const { return operatorName_; }
    void setOperatorName(const QString& name) { operatorName_ = name; }
    /// Everyone who has changed anything.
    [[nodiscard]] QStringList operatorNames() const;

    /// Call it within the transaction of the change itself.
    void record(const Subject& subject, const QString& field, const QVariant& before, const QVariant& after);

    /// Newest first. With no subjects, those of the whole project.
    [[nodiscard]] std::vector<Change> changes(const std::vector<Subject>& subjects, int limit) const;

private:
    Database& database_;
    QString operatorName_;
};

} // namespace pickglass
