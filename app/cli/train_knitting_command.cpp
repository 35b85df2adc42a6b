#include "app/cli/command.h"
#include "engine/core/text.h"
#include "engine/exports/training_files.h"
#include "engine/io/files.h"
#include "engine/knitting/learning/trainer.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>

#include <atomic>
#include <csignal>

namespace pickglass::cli {
namespace {

constexpr QLatin1StringView noSwatches("generated");
constexpr QLatin1StringView checkpointSuffix(".checkpoint");

std::atomic<bool> isInterrupted = false;

void addTrainingFlags(QCommandLineParser& parser) {
    knitting::TrainingOptions defaults;
    parser.addOptions(
        {{"out", Text::tr("The model file to write. FILE.checkpoint lies beside it until the training ends."),
          Text::tr("file")},
         {"from", Text::tr("Starts from this model instead of the shipped one, or with “nothing”, from scratch."),
          Text::tr("file")},
         {"resume", Text::tr("Goes on from FILE.checkpoint, with the options that it was begun with.")},
         {"designs", Text::tr("A folder of charts for the generator to draw on. May be given several times."),
          Text::tr("folder")}});
    addParameterFlags(parser, parametersOf(defaults));
}

std::optional<knitting::Model> modelToStartFrom(const QCommandLineParser& parser, knitting::Architecture network) {
    const QString checkpoint = parser.value("out") + checkpointSuffix;
    if (parser.isSet("resume")) {
        return knitting::readModel(checkpoint);
    }
    if (QFile::exists(checkpoint)) {
        throw Error(Text::tr("%1 holds an unfinished training. Go on with --resume, or delete it.").arg(checkpoint));
    }
    if (!parser.isSet("from")) {
        return knitting::shippedModelOf(network);
    }
    if (parser.value("from") == "nothing") {
        return std::nullopt;
    }
    if (QFileInfo(parser.value("from")) == QFileInfo(parser.value("out"))) {
        throw Error(Text::tr("--out would overwrite the model of --from."));
    }
    knitting::Model model = knitting::readModel(parser.value("from"));
    model.checkpoint.reset();
    return model;
}

/// Prints the mean losses about a hundred times in a training.
class LossLog {
public:
    void operator()(int step, int steps, const tensors::Losses& losses) {
        sums_ += cv::Vec4d(losses.crossEntropy, losses.syntax, losses.adversarial, losses.style);
        ++count_;
        if (step % std::max(1, steps / 100) == 0) {
            const auto mean = [this](int loss) { return QString::number(sums_[loss] / count_, 'f', 4); };
            printMessage(Text::tr("step %1 of %2: cross-entropy %3, syntax %4, adversarial %5, style %6")
                             .arg(QString::number(step), QString::number(steps), mean(0), mean(1), mean(2), mean(3)));
            *this = {};
        }
    }

private:
    cv::Vec4d sums_;
    int count_ = 0;
};

QJsonObject trainToFile(const knitting::TrainingRequest& request, const QString& path, const Progress& progress) {
    const std::stop_source stop;
    LossLog log;
    const knitting::TrainingWatcher watcher{
        [&](int step, int steps, const tensors::Losses& losses) {
            log(step, steps, losses);
            if (isInterrupted) {
                stop.request_stop();
            }
        },
        [&](const knitting::Model& model) { io::writeFile(path + checkpointSuffix, encodeModel(model)); }};
    knitting::TrainingResult result;
    try {
        result = train(request, watcher, Progress(stop.get_token(), [&](double step) { progress.advance(step); }));
    } catch (const Cancelled&) {
        throw Error(Text::tr("The training of %1 was stopped. The same command with --resume goes on.").arg(path));
    }
    io::writeFile(path, encodeModel(result.model));
    QFile::remove(path + checkpointSuffix);
    QJsonObject record = result.model.training;
    record["model"] = path;
    record["fingerprint"] = result.model.fingerprint();
    if (result.swatchesHeldOut == 0) {
        record["warnings"] = QJsonArray{
            Text::tr("No swatch was held out, so the figures are for generated ones and say nothing of real fabric.")};
    }
    return record;
}

ExitStatus runTraining(const QCommandLineParser& parser) {
    knitting::TrainingRequest request;
    readParameterFlags(parser, parametersOf(request.options));
    const QString path = parser.value("out");
    if (path.isEmpty() || QFileInfo(path).isDir()) {
        throw Error(Text::tr("Give the model file to write with --out."));
    }
    io::makeFolder(QFileInfo(path).path());
    request.start = modelToStartFrom(parser, request.options.network);
    request.threads = parser.isSet("threads") ? parser.value("threads").toInt() : request.threads;
    const bool readsPhotographs = request.start ? request.start->readsPhotographs()
                                                : request.options.network != knitting::Architecture::Completion;
    QStringList folders = parser.positionalArguments();
    folders.removeAll(noSwatches);
    std::signal(SIGINT, [](int) {
        isInterrupted = true;
        std::signal(SIGINT, SIG_DFL);
    });
    return processInputs({parser.positionalArguments().join(' ')}, [&](int, const Progress& progress) {
        request.data = {knitting::readSwatches(folders, readsPhotographs),
                        knitting::readDesigns(parser.values("designs"))};
        return trainToFile(request, path, progress);
    });
}

} // namespace

Command trainKnittingCommand() {
    return {"train-knit",
            Text::tr("Trains or fine-tunes a network that reads knitted fabric."),
            Text::tr("FOLDER..."),
            Text::tr("A folder holds rectified photographs in “images” and their charts in “labels”. The word "
                     "“generated” in its place learns from generated charts alone. Ctrl+C stops at a checkpoint.\n"
                     "Example: pickglass-cli train-knit swatches --out ours.pgnet"),
            addTrainingFlags,
            runTraining};
}

} // namespace pickglass::cli
