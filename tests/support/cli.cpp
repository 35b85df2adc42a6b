#include "tests/support/cli.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace pickglass::test {

CliResult runCli(const QStringList& arguments) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/pickglass-cli", arguments);
    process.waitForFinished(120'000);
    const QByteArray output = process.readAllStandardOutput();
    CliResult result{process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                     output.toStdString(),
                     process.readAllStandardError().toStdString(),
                     {}};
    for (const QByteArray& line : output.split('\n')) {
        if (!line.isEmpty()) {
            result.records.push_back(QJsonDocument::fromJson(line).object());
        }
    }
    return result;
}

} // namespace pickglass::test
