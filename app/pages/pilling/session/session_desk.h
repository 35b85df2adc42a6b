#pragma once

#include "app/workspace/workspace.h"
#include "engine/project/session_sheet.h"

#include <QTimer>

namespace pickglass::pilling {

/// The session that is open and the place in it that is being graded. The place and the specimen on show follow each
/// other, so a grade can only go to what the observer is looking at.
class SessionDesk : public QObject {
    Q_OBJECT

public:
    SessionDesk(Workspace& workspace, QObject* parent);

    Workspace& workspace() { return workspace_; }
    /// Null if none is open. It stays valid until the next call.
    const SessionSheet* sheet();
    /// Nothing while a specimen from outside the session is on show.
    [[nodiscard]] std::optional<grades::Place> place() const { return isAway_ ? std::nullopt : std::optional(place_); }
    /// The place that was chosen last, even then.
    [[nodiscard]] grades::Place cursor() const { return place_; }
    [[nodiscard]] grades::Attribute attribute() const { return attribute_; }

    /// At the first place that the operator has yet to grade.
    void open(Id<GradingSession> session);
    void choose(grades::Place place);
    void choose(grades::Attribute attribute);
    /// To the next place that the operator has yet to grade. Returns whether there was one.
    bool advance();

    /// Saves the grade as a step that can be undone, and advances.
    bool record(const Assessment& assessment);
    void fill(Id<GradingSession> session, const std::map<grades::Place, Id<Specimen>>& photographs);

signals:
    void changed();
    void filled(const pickglass::SpecimenIds& ids);

private:
    void invalidate();
    void followSpecimen();
    void showAssessed(const Assessment& assessment);

    Workspace& workspace_;
    std::optional<Id<GradingSession>> session_;
    std::optional<SessionSheet> sheet_;
    grades::Place place_;
    grades::Attribute attribute_ = grades::Attribute::Pilling;
    bool isAway_ = false;
    std::optional<Id<Specimen>> followed_;
    QTimer announcement_;
};

/// The places without a photograph, from `first` on.
std::vector<grades::Place> emptyPlaces(const SessionSheet& sheet, grades::Place first);

} // namespace pickglass::pilling
