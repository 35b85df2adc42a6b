#include "app/cli/command.h"
#include "engine/core/text.h"
#include "engine/exports/grader_files.h"
#include "engine/io/files.h"
#include "engine/pilling/training/grader_format.h"

#include <QFileInfo>
#include <QJsonArray>

namespace pickglass::cli {
namespace {

struct GraderRequest {
    pilling::TrainingOptions training;
    pilling::GradingOptions grading;
    std::optional<double> dpi;
};

Parameters flagsOf(GraderRequest& request) {
    Parameters parameters = parametersOf(request.training);
    std::ranges::copy(parametersOf(request.grading), std::back_inserter(parameters));
    parameters.push_back(dpiParameter(request.dpi));
    return parameters;
}

void addGraderFlags(QCommandLineParser& parser) {
    GraderRequest defaults;
    parser.addOption({"out", Text::tr("The grader's file, to be written."), Text::tr("file")});
    addParameterFlags(parser, flagsOf(defaults));
}

QJsonObject describeValidation(const pilling::Validation& validation) {
    const grades::Agreement& agreement = validation.agreement;
    QJsonArray confusion;
    for (int person = 0; person < grades::stepCount; ++person) {
        QJsonArray row;
        for (int machine = 0; machine < grades::stepCount; ++machine) {
            row << agreement.countAt(person, machine);
        }
        confusion << row;
    }
    return {{"held_out", QStringList{"fabrics", "specimens", "random"}.at(static_cast<int>(validation.heldOut))},
            {"photographs", agreement.count()},
            {"mean_error", toDecimals(agreement.meanError(), 3)},
            {"within_half", toDecimals(agreement.shareWithinHalf(), 4)},
            {"exact", toDecimals(agreement.shareExact(), 4)},
            {"confusion", confusion}};
}

QJsonObject trainOn(const QString& input, const QString& out, const GraderRequest& request, const Progress& progress) {
    const std::vector<io::GradedPhotograph> photographs = io::readGradedPhotographs(input);
    const auto isOutput = [target = QFileInfo(out)](const QString& path) {
        return target.exists() && target == QFileInfo(path);
    };
    if (isOutput(input) || std::ranges::any_of(photographs, isOutput, &io::GradedPhotograph::path)) {
        throw Error(Text::tr("--out names one of the inputs, “%1”. Choose another name.").arg(out));
    }
    io::makeFolder(QFileInfo(out).path());
    const pilling::Grader grader =
        trainFromFiles(photographs, request.dpi ? std::optional(Scale::fromDpi(*request.dpi)) : std::nullopt,
                       request.grading, request.training, progress);
    io::writeFile(out, encodeGrader(grader));
    QJsonArray validations;
    std::ranges::transform(grader.validations, std::back_inserter(validations), describeValidation);
    return {{"model", out}, {"photographs", static_cast<int>(photographs.size())}, {"validation", validations}};
}

ExitStatus runTrainGrader(const QCommandLineParser& parser) {
    GraderRequest request;
    readParameterFlags(parser, flagsOf(request));
    const QStringList inputs = parser.positionalArguments();
    if (inputs.size() > 1 || parser.value("out").isEmpty() || QFileInfo(parser.value("out")).isDir()) {
        throw Error(Text::tr("Give one table or folder, and with --out the name of a file for the grader."));
    }
    return processInputs(inputs, [&](int, const Progress& progress) {
        return trainOn(inputs.front(), parser.value("out"), request, progress);
    });
}

} // namespace

Command trainGraderCommand() {
    return {"train-grader",
            Text::tr("Trains a pilling grader on the lab's own grades."),
            Text::tr("LABELS.csv|FOLDER"),
            Text::tr("The table has the columns file and grade, and optionally specimen and fabric. A folder holds one "
                     "folder for each grade.\n"
                     "Example: pickglass-cli train-grader labels.csv --dpi 600 --out wool.grader"),
            addGraderFlags,
            runTrainGrader};
}

} // namespace pickglass::cli
