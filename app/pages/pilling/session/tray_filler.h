#pragma once

#include "app/pages/pilling/session/session_desk.h"
#include "engine/grades/name_pattern.h"

namespace pickglass::pilling {

/// The pattern that was used last on this computer.
QString savedNamePattern();
void saveNamePattern(const QString& pattern);

/// Where photographs go, and why the others go nowhere.
struct Filling {
    std::map<grades::Place, Id<Specimen>> places;
    QStringList leftOut;
};

/// One photograph takes `first`, whatever is there. Several take the empty places from there on, in the order of
/// their names. A file that could not be read, given as nothing, leaves its place empty.
Filling fillInOrder(const SessionSheet& sheet, const std::vector<std::optional<Specimen>>& photographs,
                    grades::Place first);

/// Takes only empty places, and none that two photographs claim.
Filling fillByName(const SessionSheet& sheet, const std::vector<Specimen>& photographs,
                   const grades::NamePattern& pattern);

/// Applies it, and tells the user what was left out.
void applyFilling(SessionDesk& desk, Id<GradingSession> session, const Filling& filling);

/// Imports files and folders into the open session.
void dropOnTray(SessionDesk& desk, const QStringList& paths, grades::Place first);

/// By the number in them, so that 10 comes after 9.
bool comesBefore(const QString& name, const QString& other);

} // namespace pickglass::pilling
