#pragma once

#include "engine/evaluation/confusion.h"

#include <map>

namespace pickglass::evaluation {

/// A result as far as evaluation cares.
struct Prediction {
    cv::Mat1b mask;
    std::optional<cv::Size> block; ///< The repeat of the cloth. Without one, blocks are 32 pixels a side.
    BlockRule blockRule = BlockRule::Touched;
};

/// A flaw is one connected piece of the truth.
struct FlawCounts {
    int flaws = 0;
    int found = 0;       ///< Touched by a result that covers no more than a tenth of the sound cloth.
    int falseAlarms = 0; ///< Pieces of the result that touch no flaw.

    bool operator==(const FlawCounts&) const = default;
};

struct Scores {
    Confusion pixels;
    Confusion blocks;
    FlawCounts flaws;

    /// From 0 to 1, to put the worst picture first: F1, or on clean cloth, whether it was left unmarked.
    [[nodiscard]] double merit() const { return pixels.f1().value_or(1); }
};

/// Within `region`, if there is one. The masks are of one size.
Scores score(const Prediction& prediction, const cv::Mat1b& truth, std::optional<cv::Rect> region = {});

/// The figures of a set of pictures.
struct Totals {
    Scores pooled;
    int flawedPictures = 0;
    int foundPictures = 0; ///< In which at least one flaw was.
    int cleanPictures = 0;
    int flaggedCleanPictures = 0;
    double sumOfF1 = 0;
    double sumOfIou = 0;

    void add(const Scores& scores);

    [[nodiscard]] int pictures() const { return flawedPictures + cleanPictures; }
    /// Means over the flawed pictures.
    [[nodiscard]] Share meanF1() const { return flawedPictures > 0 ? Share(sumOfF1 / flawedPictures) : std::nullopt; }
    [[nodiscard]] Share meanIou() const { return flawedPictures > 0 ? Share(sumOfIou / flawedPictures) : std::nullopt; }
};

/// How one setting did on one picture, and how it would have done at other sensitivities.
struct Trial {
    Scores scores;
    std::map<int, Scores> bySensitivity;
};

struct TrialTotals {
    Totals totals;
    std::map<int, Totals> bySensitivity;

    void add(const Trial& trial);
};

} // namespace pickglass::evaluation
