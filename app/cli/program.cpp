#include "app/cli/program.h"

#include "app/cli/batch.h"
#include "engine/core/large_pages.h"
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/core/version.h"

#include <QThread>

namespace pickglass::cli {
namespace {

QString outputRules() {
    return Text::tr("One JSON object a line goes to standard output, in the order of the inputs.\n"
                    "Exit status: 0 all fine, 1 some input failed, 2 wrong usage.");
}

QString overview(const std::vector<Command>& commands) {
    QString list;
    for (const Command& command : commands) {
        list += "  " + command.name.leftJustified(16) + command.summary + '\n';
    }
    return Text::tr("Usage: pickglass-cli COMMAND INPUT... [flags]\n"
                    "The analyses of Pickglass, the workbench for textile labs, without its window.\n\n"
                    "Commands:\n%1\n%2\nFor a command's flags: pickglass-cli COMMAND --help")
        .arg(list, outputRules());
}

ExitStatus runCommand(const Command& command, const QStringList& arguments) {
    int threads = QThread::idealThreadCount();
    const Parameters common{
        {"threads", {}, {}, Text::tr("How many threads may compute at once."), numberField(threads, {1, 1024})}};
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringList{command.summary, command.description, outputRules()}.join("\n\n"));
    command.addFlags(parser);
    addParameterFlags(parser, common);
    parser.addOption({"list",
                      Text::tr("Takes more inputs from this text file, one a line; with -, from standard input."),
                      Text::tr("file")});
    parser.addOption({{"h", "help"}, Text::tr("Shows this help.")});
    if (!parser.parse(arguments)) {
        throw Error(parser.errorText());
    }
    if (parser.isSet("help")) {
        printLine(Text::tr("Usage: pickglass-cli %1 %2 [flags]").arg(command.name, command.inputs));
        printLine(parser.helpText().section('\n', 1).trimmed());
        return AllFine;
    }
    if (parser.isSet("list")) {
        QStringList extended = arguments.contains("--") ? arguments : arguments + QStringList{"--"};
        for (const QString& list : parser.values("list")) {
            extended << readInputList(list);
        }
        parser.parse(extended);
    }
    if (parser.positionalArguments().isEmpty()) {
        throw Error(Text::tr("There is nothing to work on: give %1").arg(command.inputs));
    }
    readParameterFlags(parser, common);
    limitThreads(threads);
    useLargePages();
    return command.run(parser);
}

} // namespace

int runProgram(const QStringList& arguments) {
    const std::vector<Command> commands{inspectCommand(),       evaluateCommand(),    segmentCommand(),
                                        gradeCommand(),         trainGraderCommand(), chartCommand(),
                                        trainKnittingCommand(), samplesCommand(),     backUpCommand(),
                                        verifyCommand(),        restoreCommand()};
    const QString word = arguments.value(1);
    if (word == "--help" || word == "-h" || word == "help") {
        printLine(overview(commands));
        return AllFine;
    }
    if (word == "--version") {
        printLine("pickglass-cli " + programVersion());
        return AllFine;
    }
    const auto command = std::ranges::find(commands, word, &Command::name);
    if (command == commands.end()) {
        printMessage((word.isEmpty() ? Text::tr("Give a command.") : Text::tr("There is no command “%1”.").arg(word)) +
                     "\n\n" + overview(commands));
        return WrongUsage;
    }
    try {
        return runCommand(*command, arguments.mid(1));
    } catch (const std::exception& failure) {
        printMessage(describe(failure) + '\n' + Text::tr("See: pickglass-cli %1 --help").arg(word));
        return WrongUsage;
    }
}

} // namespace pickglass::cli
