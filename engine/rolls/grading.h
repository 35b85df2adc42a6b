#pragma once

#include "engine/core/scale.h"
#include "engine/rolls/roll_flaws.h"

#include <opencv2/core/types.hpp>

namespace pickglass::rolls {

/// Which way the metre marks rise in the photographs.
enum class Direction { Down, Up, Right, Left };

/// A reviewed defect, in its photograph's pixels.
struct FrameFlaw {
    cv::Rect bounds;
    double length = 0;
    bool isHole = false;
    QString kind;
};

enum class Inspected { No, InReview, Confirmed };

struct Frame {
    cv::Size size;
    std::optional<Scale> scale; ///< A frame without one is taken to be as long as the others.
    std::optional<cv::Rect> region;
    Inspected inspected = Inspected::No;
    std::vector<FrameFlaw> flaws;
};

/// Lengths are in millimetres.
struct RollSurvey {
    double length = 0;
    double usableWidth = 0;
    double firstFrameAt = 0;
    double overlap = 0;
    Direction direction = Direction::Down;
    bool isInspectedByEye = false; ///< Where no frame reaches.
    Rules rules;
    std::optional<double> mostPoints;
    std::vector<Frame> frames;
    std::vector<RollFlaw> logged;
};

enum class Outcome { Pass, Fail, Incomplete, NoLimit };

struct RollGrade {
    std::vector<Span> frames;
    std::vector<Span> notInspected;
    std::optional<double> narrowestView; ///< If the frames do not span the usable width.
    int framesInReview = 0;
    double inspectedLength = 0;
    std::vector<RollFlaw> flaws;
    Points points;
    std::optional<double> pointsPerHundred; ///< Of what was inspected, to one decimal.
    Outcome outcome = Outcome::Incomplete;
};

/// A roll passes only if all of it was inspected and reviewed. It fails as soon as its points are too many for the
/// whole of it. Throws an Error if the frames or faults do not fit on the roll.
RollGrade gradeRoll(const RollSurvey& survey);

} // namespace pickglass::rolls
