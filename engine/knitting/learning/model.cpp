#include "engine/knitting/learning/model.h"

#include "engine/core/error.h"
#include "engine/core/sealing.h"
#include "engine/core/text.h"

#include <QCborArray>
#include <QCborMap>
#include <QCryptographicHash>
#include <QResource>
#include <QtEndian>

#include <algorithm>
#include <cmath>

namespace pickglass::knitting {
namespace {

// A model file is this line, the format's number in four bytes, the MD5 of the rest, and a CBOR map.
constexpr QByteArrayView modelSignature("Pickglass knitting network\n");
constexpr quint32 modelFormat = 1;
constexpr qsizetype checksumAt = modelSignature.size() + sizeof modelFormat;

QByteArray littleEndianBytes(const std::vector<float>& values) {
    QByteArray bytes(std::ssize(values) * static_cast<qsizetype>(sizeof(float)), Qt::Uninitialized);
    qToLittleEndian<float>(values.data(), std::ssize(values), bytes.data());
    return bytes;
}

QCborArray tensorsToCbor(const tensors::FloatArrays& all) {
    QCborArray list;
    for (const tensors::FloatArray& tensor : all) {
        QCborArray shape;
        for (const qint64 extent : tensor.shape) {
            shape.append(extent);
        }
        list.append(QCborArray{shape, littleEndianBytes(tensor.values)});
    }
    return list;
}

[[noreturn]] void refuseDamagedModel() {
    throw Error(Text::tr("This model file is damaged or cut short."));
}

tensors::FloatArrays tensorsFromCbor(const QCborArray& list) {
    tensors::FloatArrays all;
    for (const auto& entry : list) {
        tensors::FloatArray& tensor = all.emplace_back();
        for (const auto& extent : entry[0].toArray()) {
            tensor.shape.push_back(extent.toInteger());
        }
        const QByteArray bytes = entry[1].toByteArray();
        tensor.values.resize(bytes.size() / sizeof(float));
        qFromLittleEndian<float>(bytes.data(), std::ssize(tensor.values), tensor.values.data());
        if (!std::ranges::all_of(tensor.values, [](float value) { return std::isfinite(value); })) {
            refuseDamagedModel();
        }
    }
    return all;
}

Model shippedModel(const QString& name) {
    return decodeModel(QResource(":/knitting/" + name + modelSuffix).uncompressedData());
}

} // namespace

QString Model::fingerprint() const {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const tensors::FloatArray& tensor : weights) {
        hash.addData(littleEndianBytes(tensor.values));
    }
    return hash.result().toHex().left(12);
}

QByteArray encodeModel(const Model& model) {
    QCborMap map{{"architecture", static_cast<int>(model.architecture)},
                 {"training", QCborMap::fromJsonObject(model.training)},
                 {"weights", tensorsToCbor(model.weights)}};
    if (model.checkpoint) {
        map.insert(QString("step"), model.checkpoint->step);
        map.insert(QString("state"), tensorsToCbor(model.checkpoint->trainingState));
    }
    const QByteArray content = map.toCborValue().toCbor();
    QByteArray format(sizeof modelFormat, Qt::Uninitialized);
    qToLittleEndian(modelFormat, format.data());
    return modelSignature.toByteArray() + format + sealed(content, QCryptographicHash::Md5);
}

Model decodeModel(const QByteArray& file) {
    if (!file.startsWith(modelSignature) || file.size() < checksumAt) {
        throw Error(Text::tr("This is not a knitting model of Pickglass."));
    }
    if (qFromLittleEndian<quint32>(file.data() + modelSignature.size()) > modelFormat) {
        throw Error(Text::tr("This model was made by a newer version of Pickglass."));
    }
    const QCborValue map =
        QCborValue::fromCbor(unsealed(file.sliced(checksumAt), QCryptographicHash::Md5).value_or(QByteArray()));
    const auto isWithin = [&](const char* key, qint64 highest) {
        return map[key].toInteger() >= 0 && map[key].toInteger() <= highest;
    };
    if (map["weights"].toArray().isEmpty() || !isWithin("architecture", static_cast<int>(Architecture::Completion)) ||
        !isWithin("step", std::numeric_limits<int>::max())) {
        refuseDamagedModel();
    }
    Model model{static_cast<Architecture>(map["architecture"].toInteger()), tensorsFromCbor(map["weights"].toArray()),
                map["training"].toMap().toJsonObject()};
    if (!map["step"].isUndefined()) {
        model.checkpoint = {static_cast<int>(map["step"].toInteger()), tensorsFromCbor(map["state"].toArray())};
    }
    return model;
}

Model shippedFrontModel() {
    return shippedModel("front");
}

Model shippedCompletionModel() {
    return shippedModel("completion");
}

} // namespace pickglass::knitting
