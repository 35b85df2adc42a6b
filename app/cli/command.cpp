#include "app/cli/command.h"

#include "engine/core/text.h"
#include "engine/jobs/job.h"
#include "engine/project/presets.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTimer>

#include <iostream>

namespace pickglass::cli {
namespace {

void printRecord(const QString& input, const char* status, const QJsonObject& rest) {
    // QJsonObject sorts its keys, and a person reading along wants these two first.
    const auto members = [](const QJsonObject& object) {
        return QJsonDocument(object).toJson(QJsonDocument::Compact).mid(1).chopped(1);
    };
    printLine('{' + members({{"input", input}, {"status", status}}) + (rest.isEmpty() ? "" : ",") + members(rest) +
              '}');
}

} // namespace

void addParameterFlags(QCommandLineParser& parser, const Parameters& parameters) {
    for (const Parameter& parameter : parameters) {
        const QString help = Text::tr("%1 Takes %2; the default is %3.")
                                 .arg(parameter.help, allowedValues(parameter), valueText(parameter));
        parser.addOption({parameter.key, help, parameter.unit.isEmpty() ? Text::tr("value") : parameter.unit});
    }
}

void addPresetFlag(QCommandLineParser& parser) {
    parser.addOption(
        {"preset",
         Text::tr("Starts from settings saved in the window: a name, or a preset's file. Other flags change them."),
         Text::tr("name")});
}

void readPresetFlag(const QCommandLineParser& parser, const QString& analysis, const Parameters& parameters) {
    if (parser.isSet("preset")) {
        Presets(analysis).apply(parser.value("preset"), parameters);
    }
}

void readParameterFlags(const QCommandLineParser& parser, const Parameters& parameters) {
    for (const Parameter& parameter : parameters) {
        if (parser.isSet(parameter.key)) {
            setFromText(parameter, parser.value(parameter.key));
        }
    }
    for (const Parameter& parameter : parameters) {
        if (parser.isSet(parameter.key) && !parameter.applies()) {
            throw Error(Text::tr("--%1 has no effect with these other flags. %2").arg(parameter.key, parameter.help));
        }
    }
}

Parameter dpiParameter(std::optional<double>& dpi) {
    return {"dpi",
            {},
            {},
            Text::tr("Pixels per inch of cloth, for sizes in millimetres. With auto, a scanner's own is used."),
            numberField(dpi, {1, 100'000, 3})};
}

std::optional<cv::Rect> readRectangleFlag(const QCommandLineParser& parser, const QString& flag) {
    static const QRegularExpression pattern(R"(^(\d{1,6}),(\d{1,6}),(\d{1,6}),(\d{1,6})$)");
    if (!parser.isSet(flag)) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = pattern.match(parser.value(flag));
    if (!match.hasMatch()) {
        throw Error(Text::tr("“%1” is no region: give x,y,width,height in whole pixels.").arg(parser.value(flag)));
    }
    return cv::Rect(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt(),
                    match.captured(4).toInt());
}

ExitStatus processInputs(const QStringList& inputs, const std::function<QJsonObject(int, const Progress&)>& process) {
    std::vector<Task> tasks;
    for (int count = 0; const QString& input : inputs) {
        const int index = count++;
        tasks.push_back({input, [&, index](const Progress& progress) -> Commit {
                             return [&, index, record = process(index, progress)] {
                                 printRecord(inputs[index], "ok", record);
                                 for (const auto& warning : record["warnings"].toArray()) {
                                     printMessage(Text::tr("%1: %2").arg(inputs[index], warning.toString()));
                                 }
                                 return QString();
                             };
                         }});
    }
    QEventLoop loop;
    const Job job({}, std::move(tasks));
    QObject::connect(&job, &Job::taskFailed, [&](int index, const QString& message) {
        printRecord(inputs[index], "error", {{"message", message}});
        printMessage(message);
    });
    QObject::connect(&job, &Job::finished, &loop, &QEventLoop::quit);
    QTimer ticker;
    ticker.callOnTimeout([&] { printMessage(Text::tr("%1 % done").arg(static_cast<int>(100 * job.fractionDone()))); });
    ticker.start(std::chrono::seconds(5));
    loop.exec();
    return job.state() == Job::State::Done && std::cout ? AllFine : InputFailed;
}

double toDecimals(double value, int decimals) {
    const double unit = std::pow(10, decimals);
    return std::round(value * unit) / unit;
}

void printLine(const QString& line) {
    std::cout << line.toStdString() << '\n' << std::flush;
}

void printMessage(const QString& message) {
    std::cerr << "pickglass-cli: " + message.toStdString() + '\n';
}

} // namespace pickglass::cli
