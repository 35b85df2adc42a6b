#include "app/cli/command.h"
#include "engine/core/parallel.h"
#include "engine/core/text.h"
#include "engine/defects/record.h"
#include "engine/defects/trial.h"
#include "engine/evaluation/figures.h"
#include "engine/io/claimed_photograph.h"
#include "engine/io/files.h"
#include "engine/io/mask_pairing.h"
#include "engine/io/mask_reader.h"
#include "engine/io/picture_reader.h"

#include <QDir>
#include <QJsonArray>

namespace pickglass::cli {
namespace {

using TryFile = std::function<evaluation::Trial(const io::LabelledPicture&, const Progress&)>;

template <class Measured>
QJsonObject describeFigures(const Measured& measured) {
    QJsonObject json;
    for (const evaluation::Figure& figure : figuresOf(measured)) {
        json[figure.key] = figure.value ? QJsonValue(toDecimals(*figure.value, 6)) : QJsonValue();
    }
    return json;
}

/// Those that have a mask. A warning names each file that is left out.
std::vector<io::LabelledPicture> labelledPictures(const QString& folder, QJsonArray& warnings,
                                                  const Progress& progress) {
    if (!QFileInfo(folder).isDir()) {
        throw Error(Text::tr("This is no folder."));
    }
    const io::LabelledSet set = io::pairMasks(folder, io::findPictures({folder}, progress));
    std::vector<io::LabelledPicture> labelled;
    for (const io::LabelledPicture& entry : set.pictures) {
        if (entry.masks.isEmpty()) {
            warnings << Text::tr("%1 has no mask, and was left out.").arg(QDir(folder).relativeFilePath(entry.picture));
        } else {
            labelled.push_back(entry);
        }
    }
    for (const QString& mask : set.strayMasks) {
        warnings << Text::tr("The mask %1 does not fit exactly one picture.").arg(QDir(folder).relativeFilePath(mask));
    }
    if (labelled.empty()) {
        throw Error(Text::tr("No picture here has a mask. Put them in “images” and “masks” under the same names."));
    }
    return labelled;
}

QJsonObject evaluateSet(const QString& folder, const TryFile& tryFile, const Progress& progress) {
    QJsonArray warnings;
    const std::vector<io::LabelledPicture> files = labelledPictures(folder, warnings, progress);
    std::vector<evaluation::Trial> trials(files.size());
    parallelFor(static_cast<int>(files.size()), progress,
                [&](int index) { trials[index] = tryFile(files[index], progress.part(0)); });

    evaluation::TrialTotals whole;
    QJsonArray pictures;
    for (size_t index = 0; index < files.size(); ++index) {
        whole.add(trials[index]);
        QJsonObject picture = describeFigures(trials[index].scores);
        picture["file"] = files[index].picture;
        pictures << picture;
    }
    QJsonArray curve;
    for (const auto& [sensitivity, totals] : whole.bySensitivity) {
        QJsonObject point = describeFigures(totals);
        point["sensitivity"] = sensitivity;
        curve << point;
    }
    QJsonObject record = describeFigures(whole.totals);
    record["pictures"] = pictures;
    record["warnings"] = warnings;
    if (!curve.isEmpty()) {
        record["curve"] = curve;
    }
    return record;
}

void addEvaluateFlags(QCommandLineParser& parser) {
    defects::InspectionOptions defaults;
    addPresetFlag(parser);
    addParameterFlags(parser, parametersOf(defaults));
    parser.addOption({"curve", Text::tr("Adds the figures at every tenth sensitivity.")});
}

ExitStatus runEvaluate(const QCommandLineParser& parser) {
    defects::InspectionOptions options;
    readPresetFlag(parser, defects::analysisKey, parametersOf(options));
    readParameterFlags(parser, parametersOf(options));
    const auto sweep = parser.isSet("curve") ? defects::Sweep::Yes : defects::Sweep::No;
    const TryFile tryFile = [&](const io::LabelledPicture& entry, const Progress& progress) {
        const io::ClaimedPhotograph photograph =
            io::namingFile(entry.picture, [&] { return io::ClaimedPhotograph(entry.picture, {}, progress); });
        const cv::Mat& picture = photograph.picture;
        const cv::Mat1b truth = io::readMasks(entry.masks, picture.size(), progress);
        return io::namingFile(entry.picture, [&] { return tryOn(picture, {}, truth, options, sweep, progress); });
    };
    const QStringList sets = parser.positionalArguments();
    return processInputs(
        sets, [&](int index, const Progress& progress) { return evaluateSet(sets[index], tryFile, progress); });
}

} // namespace

Command evaluateCommand() {
    return {
        "evaluate",
        Text::tr("Measures defect inspection against masks of the truth."),
        Text::tr("FOLDER..."),
        Text::tr("A folder holds photographs and their masks, matched by name: in \"images\" and \"masks\", or as\n"
                 "a.jpg and a_mask.png. Its line gives the figures of the whole set, and those of its \"pictures\".\n"
                 "Example: pickglass-cli evaluate twill-truth --preset twill --curve"),
        addEvaluateFlags,
        runEvaluate};
}

} // namespace pickglass::cli
