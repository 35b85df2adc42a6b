#pragma once

#include "engine/pilling/training/grader.h"

namespace pickglass::pilling {

constexpr QLatin1StringView analysisKey("pilling");

struct Grading {
    /// `relief` is 128 where flat, and changes by this much for a contrast of 1.
    static constexpr double reliefGain = 300;

    Site site;
    Estimate estimate;
    QString grader;            ///< Its name; empty for the built-in one.
    bool wasTrainedOn = false; ///< Then agreeing with a person proves nothing.
    std::optional<PillField> field;
    cv::Mat1b relief;
    cv::Rect reliefArea; ///< The part of the picture that it shows.
};

enum class PillSearch { Always, IfGraderNeedsIt };

/// With no `grader`, by the built-in one. Throws an Error that asks for a scale if there is none.
Grading gradePhotograph(const cv::Mat& picture, const Setting& setting, const Grader* grader, PillSearch search,
                        const Progress& progress);

/// A round pill that a person has marked, measured as the found ones are.
Pill markedPill(const Grading& grading, cv::Point2f centre, double radius);

QString graderTitle(const QString& name);
/// Such as "3-4 (2-3 to 4)".
QString suggestionText(const Estimate& estimate);

} // namespace pickglass::pilling
