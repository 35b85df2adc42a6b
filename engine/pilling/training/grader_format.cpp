#include "engine/pilling/training/grader_format.h"

#include "engine/core/sealing.h"
#include "engine/core/text.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace pickglass::pilling {
namespace {

constexpr QByteArrayView signature("Pickglass grader\n");
constexpr auto checksumKind = QCryptographicHash::Sha256;

[[noreturn]] void refuseAsDamaged() {
    throw Error(Text::tr("This grader's file is damaged. Restore it from a copy, or train it again."));
}

/// Reads or writes, so that one list of members is the format in both directions.
class Archive {
public:
    Archive(QByteArray* bytes, QIODevice::OpenMode mode)
        : stream_(bytes, mode), isReading_(mode == QIODevice::ReadOnly) {
        stream_.setVersion(QDataStream::Qt_6_4);
        stream_.setByteOrder(QDataStream::LittleEndian);
    }

    template <class... Values>
    void operator()(Values&... values) {
        (transfer(values), ...);
        if (stream_.status() != QDataStream::Ok) {
            refuseAsDamaged();
        }
    }

    /// A count of things that take at least `bytesEach`.
    int count(size_t toWrite, qint64 bytesEach) {
        auto value = static_cast<int>(toWrite);
        (*this)(value);
        if (isReading_ && (value < 0 || value * bytesEach > stream_.device()->bytesAvailable())) {
            refuseAsDamaged();
        }
        return value;
    }

private:
    template <class Value>
    void transfer(Value& value) {
        isReading_ ? stream_ >> value : stream_ << value;
    }

    template <class Element>
    void transfer(cv::Mat_<Element>& matrix) {
        const int columns = count(matrix.cols, sizeof(Element));
        matrix.create(count(matrix.rows, columns * sizeof(Element)), columns);
        const auto rowBytes = static_cast<int>(columns * sizeof(Element));
        for (int row = 0; row < matrix.rows && rowBytes > 0; ++row) {
            isReading_ ? stream_.readRawData(matrix.template ptr<char>(row), rowBytes)
                       : stream_.writeRawData(matrix.template ptr<char>(row), rowBytes);
        }
    }

    QDataStream stream_;
    bool isReading_;
};

void transferModel(Archive& archive, TileGrader& grader) {
    Classifier& classifier = grader.classifier;
    archive(grader.network.first, grader.network.second, grader.blocks, classifier.kind, classifier.labels,
            classifier.space.mean, classifier.space.spread, classifier.reach, classifier.densities);
    archive(classifier.svm.kernel, classifier.svm.vectors, classifier.svm.weights, classifier.svm.biases);
    archive(classifier.perceptron.hidden, classifier.perceptron.biases, classifier.perceptron.output);
    archive(classifier.neighbours.rows, classifier.neighbours.classes, classifier.neighbours.count);
}

void transferModel(Archive& archive, MeasureGrader& grader) {
    for (PcaNetwork& network : grader.networks) {
        archive(network.first, network.second);
    }
    archive(grader.textureSpace.mean, grader.textureSpace.spread, grader.textureWeights, grader.figureWeights,
            grader.lowestFigures, grader.highestFigures);
}

void transferValidation(Archive& archive, Validation& validation) {
    archive(validation.heldOut);
    const grades::Agreement known = std::exchange(validation.agreement, {});
    for (int person = 0; person < grades::stepCount; ++person) {
        for (int machine = 0; machine < grades::stepCount; ++machine) {
            int count = known.countAt(person, machine);
            archive(count);
            validation.agreement.add(grades::atStep(person), grades::atStep(machine), count);
        }
    }
}

void transferGrader(Archive& archive, Grader& grader) {
    QJsonObject options = toJson(parametersOf(grader.options));
    archive(grader.time, grader.programVersion, options);
    setFromJson(parametersOf(grader.options), options);
    grader.labels.resize(archive.count(grader.labels.size(), 20));
    for (Label& label : grader.labels) {
        archive(label.name, label.grade, label.specimen, label.fabric, label.mark);
    }
    grader.validations.resize(archive.count(grader.validations.size(), 300));
    for (Validation& validation : grader.validations) {
        transferValidation(archive, validation);
    }
    if (grader.options.method == Method::Dpcann && !std::holds_alternative<TileGrader>(grader.model)) {
        grader.model = TileGrader();
    }
    std::visit([&](auto& model) { transferModel(archive, model); }, grader.model);
}

} // namespace

QByteArray encodeGrader(Grader grader) {
    QByteArray content;
    Archive archive(&content, QIODevice::WriteOnly);
    int version = graderFormatVersion;
    archive(version);
    transferGrader(archive, grader);
    return signature.toByteArray() + sealed(content, checksumKind);
}

Grader decodeGrader(const QByteArray& file, const QString& name) {
    if (!file.startsWith(signature)) {
        throw Error(Text::tr("This is no pilling grader of Pickglass."));
    }
    std::optional<QByteArray> content = unsealed(file.mid(signature.size()), checksumKind);
    if (!content) {
        refuseAsDamaged();
    }
    Archive archive(&*content, QIODevice::ReadOnly);
    int version = 0;
    archive(version);
    if (version > graderFormatVersion) {
        throw Error(Text::tr("This grader was trained by a newer Pickglass, in format %1. Update Pickglass to use it.")
                        .arg(version));
    }
    Grader grader;
    transferGrader(archive, grader);
    grader.name = QString("%1 (%2)").arg(name, file.mid(signature.size(), 4).toHex()); // Of its checksum.
    return grader;
}

} // namespace pickglass::pilling
