#pragma once

#include "engine/tensors/messages.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

#include <optional>

namespace pickglass::knitting {

using tensors::Architecture;

constexpr QLatin1StringView modelSuffix(".pgnet");
constexpr int largestModelMegabytes = 200;

/// What an unfinished training needs to go on exactly where it stopped.
struct Checkpoint {
    int step = 0;
    tensors::FloatArrays trainingState;
};

/// A trained network.
struct Model {
    Architecture architecture = Architecture::Compact;
    tensors::FloatArrays weights;
    QJsonObject training; ///< The options, data and held-out figures of the training that made it.
    std::optional<Checkpoint> checkpoint;

    /// Whether it is for stage one. Otherwise it completes charts.
    [[nodiscard]] bool readsPhotographs() const { return architecture != Architecture::Completion; }
    /// Twelve hexadecimal digits that tell these weights from any others, for the record of a run.
    [[nodiscard]] QString fingerprint() const;
};

QByteArray encodeModel(const Model& model);
/// Errors give the cause without the file's name.
Model decodeModel(const QByteArray& file);

Model shippedFrontModel();
Model shippedCompletionModel();

} // namespace pickglass::knitting
