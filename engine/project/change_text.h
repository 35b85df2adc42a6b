#pragma once

#include "engine/project/project.h"

namespace pickglass {

/// An entry of the history in the user's words.
struct ChangeText {
    QString item;
    QString what;
    QString before;
    QString after;
};

ChangeText describeChange(Project& project, const Change& change);

/// The specimen, and whatever else in the history bears on it.
std::vector<Subject> subjectsOf(Project& project, const Specimen& specimen);

} // namespace pickglass
