#pragma once

#include "engine/core/parameters.h"
#include "engine/evaluation/scores.h"
#include "engine/project/review.h"

namespace pickglass {

/// Options of any analysis, to be edited through their table.
struct Settings {
    std::shared_ptr<void> options;
    Parameters parameters;

    template <class Options>
    static Settings of() {
        const auto options = std::make_shared<Options>();
        return {options, parametersOf(*options)};
    }
};

/// The number of each class, by its id.
using ClassNumbers = std::map<Id<MaskClass>, int>;

/// What annotation and evaluation need to know of an analysis whose result is a mask. The functions run on any thread.
struct MaskAnalysis {
    static constexpr QLatin1StringView sweptOption{"sensitivity"};

    QString key;
    Settings (*defaultSettings)();
    evaluation::Prediction (*predictionOf)(const Run& run, const RunOutput& output);
    /// The result as the review has left it, in class numbers.
    cv::Mat1b (*reviewedMask)(const RunOutput& output, const Review& review, const ClassNumbers& numbers);
    /// Analyses the specimen afresh, and stores nothing.
    evaluation::Trial (*tryOn)(const ProjectFolder& folder, const Specimen& specimen, const cv::Mat1b& truth,
                               const QJsonObject& options, const Progress& progress);
    /// The part of the truth that a result is measured against.
    cv::Mat1b (*truthToFind)(const cv::Mat1b& truth, const Specimen& specimen) = [](const cv::Mat1b& truth,
                                                                                    const Specimen&) { return truth; };
};

} // namespace pickglass
