#pragma once

#include "engine/texture/repeat_matches.h"

#include <optional>

namespace pickglass {

/// A design that recurs over the cloth, and where. Each function takes planes of the picture at any size.
class Pattern {
public:
    /// Matches on whichever plane shows a pattern most strongly, since two dyes can be equally bright.
    static std::optional<Pattern> find(const std::vector<cv::Mat1f>& planes, const cv::Mat1b& cloth,
                                       const Progress& progress);

    /// In pixels of the full picture.
    [[nodiscard]] cv::Size2d repeat() const { return repeat_; }
    /// The blur that leaves only the lighting of `plane`.
    [[nodiscard]] double lightingSigma(const cv::Mat1f& plane) const;

    /// What `plane` is like, at each place, on the other repeats.
    [[nodiscard]] cv::Mat1f onRepeats(const cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress) const;

    /// Takes the pattern out of `plane`, which keeps its lighting, and returns what was taken.
    cv::Mat1f removeFrom(cv::Mat1f& plane, const cv::Mat1b& cloth, const Progress& progress) const;

private:
    [[nodiscard]] double repeatIn(const cv::Mat1f& plane) const;

    cv::Size2d repeat_;
    int pictureWidth_ = 0;
    RepeatMatches matches_;
};

} // namespace pickglass
