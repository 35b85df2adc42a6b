#include "app/cli/command.h"
#include "engine/core/text.h"
#include "engine/project/backup.h"

namespace pickglass::cli {
namespace {

ExitStatus runOnOne(const QCommandLineParser& parser, int (*work)(const QString&, const QString&, const Progress&)) {
    const QStringList inputs = parser.positionalArguments();
    if (inputs.size() > 1 || parser.value("out").isEmpty()) {
        throw Error(Text::tr("Give one input, and --out."));
    }
    return processInputs(inputs, [&, out = parser.value("out")](int, const Progress& progress) {
        return QJsonObject{{"files", work(inputs.front(), out, progress)}};
    });
}

} // namespace

Command backUpCommand() {
    return {"back-up",
            Text::tr("Saves a project as one file, and verifies that."),
            Text::tr("PROJECT"),
            Text::tr("The project must not be open in a window.\nExample: pickglass-cli back-up Wool --out wool.zip"),
            [](QCommandLineParser& parser) {
                parser.addOption({"out", Text::tr("The backup, a ZIP file."), Text::tr("file")});
            },
            [](const QCommandLineParser& parser) { return runOnOne(parser, backUp); }};
}

Command verifyCommand() {
    return {"verify",
            Text::tr("Checks every file in backups against its checksum."),
            Text::tr("BACKUP..."),
            Text::tr("It changes nothing."),
            [](QCommandLineParser&) {},
            [](const QCommandLineParser& parser) {
                const QStringList inputs = parser.positionalArguments();
                return processInputs(inputs, [&](int index, const Progress& progress) {
                    return QJsonObject{{"files", verifyBackup(inputs[index], progress)}};
                });
            }};
}

Command restoreCommand() {
    return {"restore",
            Text::tr("Makes a project from a backup."),
            Text::tr("BACKUP"),
            Text::tr("Example: pickglass-cli restore wool.zip --out Wool"),
            [](QCommandLineParser& parser) {
                parser.addOption({"out", Text::tr("The project's folder, which must be new."), Text::tr("folder")});
            },
            [](const QCommandLineParser& parser) { return runOnOne(parser, restoreBackup); }};
}

} // namespace pickglass::cli
