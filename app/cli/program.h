#pragma once

#include <QStringList>

namespace pickglass::cli {

/// Runs the command that `arguments` name, and returns the exit status.
int runProgram(const QStringList& arguments);

} // namespace pickglass::cli
