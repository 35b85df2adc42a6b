#pragma once

#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace pickglass::test {

struct CliResult {
    int status = -1;
    std::string output;
    std::string errors;
    std::vector<QJsonObject> records;
};

/// Runs the real console program.
CliResult runCli(const QStringList& arguments);

} // namespace pickglass::test
