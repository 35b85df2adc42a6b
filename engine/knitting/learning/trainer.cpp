#include "engine/knitting/learning/trainer.h"

#include "engine/core/text.h"
#include "engine/knitting/learning/batches.h"
#include "engine/knitting/learning/held_out.h"
#include "engine/knitting/learning/scoring.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>

namespace pickglass::knitting {
namespace {

/// Rises briefly, stays, and falls to nothing over the last two thirds.
float rateAt(int step, const TrainingOptions& options) {
    const double done = (step + 0.5) / options.steps;
    const double rising = (step + 1) / std::min(60.0, 1 + 0.05 * options.steps);
    return static_cast<float>(options.rate * std::min({rising, 1.0, 1.5 * (1 - done)}));
}

QString fingerprintOf(const TrainingData& data) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto addChart = [&](const Chart& chart) {
        const cv::Mat1b labels = labelsOf(chart, LabelSet::Complete);
        hash.addData(QByteArrayView(labels.data, static_cast<qsizetype>(labels.total())));
    };
    for (const LabelledSwatch& swatch : data.swatches) {
        hash.addData(swatch.design.toUtf8());
        addChart(swatch.chart);
    }
    std::ranges::for_each(data.designs, addChart);
    return hash.result().toHex();
}

QJsonObject figureValues(const std::vector<evaluation::Figure>& figures) {
    QJsonObject values;
    for (const evaluation::Figure& figure : figures) {
        values[figure.key] = figure.value ? QJsonValue(*figure.value) : QJsonValue();
    }
    return values;
}

std::vector<evaluation::Figure> withValues(std::vector<evaluation::Figure> figures, const QJsonObject& values) {
    for (evaluation::Figure& figure : figures) {
        figure.value = values[figure.key].isDouble() ? std::optional(values[figure.key].toDouble()) : std::nullopt;
    }
    return figures;
}

/// The model as it stands before the first step of this run.
Model startingModel(TrainingRequest& request) {
    Model model = request.start.value_or(Model{request.options.network});
    if (model.checkpoint) {
        setFromJson(parametersOf(request.options), model.training["options"].toObject());
        if (model.training["data"] != fingerprintOf(request.data)) {
            throw Error(
                Text::tr("This training was begun on other swatches or charts, and can go on only with those."));
        }
        return model;
    }
    if (model.architecture != request.options.network) {
        throw Error(Text::tr("The model to start from is another kind of network than the one to be trained."));
    }
    model.training = {{"options", toJson(parametersOf(request.options))},
                      {"data", fingerprintOf(request.data)},
                      {"started_from", request.start ? model.fingerprint() : QJsonValue()}};
    model.checkpoint.emplace();
    return model;
}

void dropOtherYarns(std::vector<LabelledSwatch>& swatches, TrainedYarns yarns) {
    const auto dropped = std::erase_if(swatches, [yarns](const LabelledSwatch& swatch) {
        return yarns == (swatch.chart.yarnType == YarnType::Single ? TrainedYarns::Multiple : TrainedYarns::Single);
    });
    if (dropped > 0 && swatches.empty()) {
        throw Error(Text::tr("None of the swatches is of the yarn type to be learnt."));
    }
}

/// A network in its helper process.
class Training {
public:
    Training(Model model, const TrainingRequest& request, const Progress& progress)
        : model_(std::move(model)), options_(request.options), helper_(request.program, request.threads) {
        helper_.ask(
            tensors::Open{0, model_.architecture, options_.seed, model_.weights, model_.checkpoint->trainingState},
            progress);
    }

    [[nodiscard]] int step() const { return model_.checkpoint->step; }
    QJsonObject& record() { return model_.training; }

    tensors::Losses learn(tensors::Learn batch, const Progress& progress) {
        batch.rate = rateAt(step(), options_);
        const tensors::Losses losses = helper_.ask(std::move(batch), progress).losses;
        if (!std::isfinite(losses.crossEntropy)) {
            throw Error(Text::tr("The training has run away. Begin it again with a lower learning rate."));
        }
        ++model_.checkpoint->step;
        return losses;
    }

    std::vector<evaluation::Figure> score(std::span<const LabelledSwatch> swatches, const Progress& progress) {
        std::mutex mutex;
        const Inference network = [&](tensors::FloatArray input, const Progress& waiting) {
            const std::scoped_lock lock(mutex);
            return helper_.ask(tensors::Infer{0, std::move(input)}, waiting).probabilities;
        };
        return scoreNetwork(swatches, model_.architecture, network, progress);
    }

    const Model& checkpoint() {
        tensors::Reply reply = helper_.ask(tensors::Export{});
        model_.weights = std::move(reply.weights);
        model_.checkpoint->trainingState = std::move(reply.trainingState);
        return model_;
    }

private:
    Model model_;
    TrainingOptions options_;
    HelperProcess helper_;
};

void runSteps(Training& training, Batches& batches, const TrainingRequest& request, const TrainingWatcher& watcher,
              const Progress& progress) {
    const int steps = request.options.steps;
    const auto keep = [&] {
        if (watcher.onCheckpoint) {
            watcher.onCheckpoint(training.checkpoint());
        }
    };
    progress.advance(static_cast<double>(training.step()) / steps);
    constexpr std::chrono::seconds betweenCheckpoints(60);
    QDeadlineTimer nextCheckpoint(betweenCheckpoints);
    while (training.step() < steps) {
        const tensors::Losses losses = training.learn(batches.at(training.step()), progress);
        if (watcher.onStep) {
            watcher.onStep(training.step(), steps, losses);
        }
        try {
            progress.advance(1.0 / steps);
        } catch (const Cancelled&) {
            keep();
            throw;
        }
        if (nextCheckpoint.hasExpired() || training.step() == steps) {
            keep();
            nextCheckpoint.setRemainingTime(betweenCheckpoints);
        }
    }
}

} // namespace

std::optional<Model> shippedModelOf(Architecture architecture) {
    Model model = architecture == Architecture::Completion ? shippedCompletionModel() : shippedFrontModel();
    return model.architecture == architecture ? std::optional(std::move(model)) : std::nullopt;
}

TrainingResult train(TrainingRequest request, const TrainingWatcher& watcher, const Progress& progress) {
    constexpr int generatedToScore = 40;
    Model start = startingModel(request);
    dropOtherYarns(request.data.swatches, request.options.yarns);
    std::vector<LabelledSwatch> heldOut = holdOut(request.data.swatches, request.options.heldOutPercent);
    TrainingResult result{.swatchesLearnt = static_cast<int>(request.data.swatches.size()),
                          .swatchesHeldOut = static_cast<int>(heldOut.size())};
    Batches batches(request.data, request.options, progress.part(0.01));
    for (int index = 0; result.swatchesHeldOut == 0 && index < generatedToScore; ++index) {
        heldOut.push_back(batches.unseenSwatch(index));
    }

    Training training(std::move(start), request, progress);
    QJsonObject& record = training.record();
    if (training.step() == 0) {
        record["swatches_learnt"] = result.swatchesLearnt;
        record["swatches_held_out"] = result.swatchesHeldOut;
        record["before"] = figureValues(training.score(heldOut, progress.part(0)));
    }
    runSteps(training, batches, request, watcher, progress.part(0.98));
    result.after = training.score(heldOut, progress.part(0.01));
    result.before = withValues(result.after, record["before"].toObject());
    record["after"] = figureValues(result.after);
    result.model = training.checkpoint();
    result.model.checkpoint.reset();
    return result;
}

} // namespace pickglass::knitting
