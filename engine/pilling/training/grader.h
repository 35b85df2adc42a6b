#pragma once

#include "engine/grades/grade.h"
#include "engine/pilling/training/measure_grader.h"
#include "engine/pilling/training/training_options.h"

#include <QDateTime>

#include <variant>

namespace pickglass::pilling {

/// A photograph with a person's grade.
struct Label {
    QString name;
    double grade = 5;
    QString specimen; ///< Empty where each photograph is of another.
    QString fabric;
    QByteArray mark; ///< See `markOf`. Training fills it in.
};

/// Tells a picture from others, so that a grader knows again what it was trained on.
QByteArray markOf(const cv::Mat& picture);

/// Model files store these by number.
enum class HeldOut { Fabrics, Specimens, RandomPhotographs };
QString describe(HeldOut heldOut);

/// The grades of photographs that were kept out of training, against the people's.
struct Validation {
    HeldOut heldOut = HeldOut::Specimens;
    grades::Agreement agreement;
};

using Model = std::variant<MeasureGrader, TileGrader>;

/// A trained grader, with what it was trained on and how it fared.
struct Grader { // NOLINT(bugprone-exception-escape): it sees a throw in std::variant that moving never reaches
    Model model;
    TrainingOptions options;
    std::vector<Label> labels;
    std::vector<Validation> validations;
    QDateTime time;
    QString programVersion;
    QString name; ///< That of its file, with a mark of the content. It is not stored.

    /// Of its errors on new cloth.
    [[nodiscard]] double deviation() const;
};

} // namespace pickglass::pilling
