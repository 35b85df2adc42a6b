#pragma once

#include "engine/core/parameters.h"
#include "engine/core/progress.h"

#include <opencv2/core/types.hpp>

#include <QCommandLineParser>
#include <QJsonObject>

#include <functional>
#include <vector>

namespace pickglass::cli {

enum ExitStatus { AllFine = 0, InputFailed = 1, WrongUsage = 2 };

/// One command of the program. An Error that leaves `run` is wrong usage.
struct Command {
    QString name;
    QString summary;
    QString inputs; ///< How the usage line shows them.
    QString description;
    std::function<void(QCommandLineParser&)> addFlags;
    std::function<ExitStatus(const QCommandLineParser&)> run;
};

Command inspectCommand();
Command evaluateCommand();
Command segmentCommand();
Command gradeCommand();
Command trainGraderCommand();
Command samplesCommand();
Command backUpCommand();
Command verifyCommand();
Command restoreCommand();
Command chartCommand();
Command trainKnittingCommand();

/// A flag for each parameter, with its help, values and default.
void addParameterFlags(QCommandLineParser& parser, const Parameters& parameters);
void addPresetFlag(QCommandLineParser& parser);
void readPresetFlag(const QCommandLineParser& parser, const QString& analysis, const Parameters& parameters);
/// Throws an Error for a bad value, or for a flag that the others leave without effect.
void readParameterFlags(const QCommandLineParser& parser, const Parameters& parameters);

Parameter dpiParameter(std::optional<double>& dpi);
std::optional<cv::Rect> readRectangleFlag(const QCommandLineParser& parser, const QString& flag);

/// Works on the inputs side by side, and prints one JSON object for each, in their order.
ExitStatus processInputs(const QStringList& inputs, const std::function<QJsonObject(int, const Progress&)>& process);

/// So that JSON shows no more digits than mean something.
double toDecimals(double value, int decimals);

void printLine(const QString& line);
void printMessage(const QString& message);

} // namespace pickglass::cli
