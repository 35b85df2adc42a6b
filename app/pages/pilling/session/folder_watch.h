#pragma once

#include "app/pages/pilling/session/session_desk.h"

#include <QDateTime>

namespace pickglass::pilling {

/// Takes each photograph that a camera saves in a folder into one session: where its name says, or else into the next
/// empty place. It polls, since network folders give no notice of changes.
class FolderWatch : public QObject {
    Q_OBJECT

public:
    /// What the folder holds already is left alone.
    FolderWatch(SessionDesk& desk, QString folder, QObject* parent);

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] bool hasStarted() const { return hasStarted_; }

private:
    struct Stamp {
        QDateTime time;
        qint64 size = 0;

        bool operator==(const Stamp&) const = default;
    };
    using Listing = std::map<QString, Stamp>;

    void look();
    void compare(const Listing& now);
    void take(const std::vector<std::optional<Id<Specimen>>>& ids);

    SessionDesk& desk_;
    QString folder_;
    Id<GradingSession> session_;
    grades::Place first_;
    Listing handled_;
    Listing last_;
    bool hasStarted_ = false;
    QTimer poll_;
    Preview lister_{this};
};

} // namespace pickglass::pilling
