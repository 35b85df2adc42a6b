#pragma once

#include <opencv2/core/mat.hpp>

#include <QJsonObject>

#include <map>

namespace pickglass {

/// The result of any analysis, in the form in which a project keeps it.
struct RunOutput {
    /// An optional entry of the summary. A confirmation lapses when a new run has another.
    static constexpr QLatin1StringView contentKey{"content"};

    QJsonObject summary; ///< The few figures that a list of thousands of specimens shows.
    QJsonObject details;
    std::map<QString, cv::Mat> pictures;
    std::vector<cv::Rect> findings; ///< The box of each thing that a person can accept or reject.
};

} // namespace pickglass
