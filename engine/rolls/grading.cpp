#include "engine/rolls/grading.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <algorithm>
#include <cmath>

namespace pickglass::rolls {
namespace {

/// A stretch shorter than this, in millimetres, is an error of rounding.
constexpr double shortestStretch = 1;

struct Extent {
    Span along;
    Span across;
};

/// From the frame's own start.
Extent extentOf(cv::Rect pixels, const Frame& frame, Direction direction) {
    const auto inMm = [&](int from, int to) { return Span{frame.scale->mm(from), frame.scale->mm(to)}; };
    const Span x = inMm(pixels.x, pixels.br().x);
    const Span y = inMm(pixels.y, pixels.br().y);
    switch (direction) {
    case Direction::Up:
        return {inMm(frame.size.height - pixels.br().y, frame.size.height - pixels.y), x};
    case Direction::Right:
        return {x, y};
    case Direction::Left:
        return {inMm(frame.size.width - pixels.br().x, frame.size.width - pixels.x), y};
    case Direction::Down:
        break;
    }
    return {y, x};
}

Span shifted(Span span, double by) {
    return {span.from + by, span.to + by};
}

std::vector<Span> placeFrames(const RollSurvey& survey) {
    const auto lengthOf = [&](const Frame& frame) {
        return extentOf({{}, frame.size}, frame, survey.direction).along.to;
    };
    const auto measured =
        std::ranges::find_if(survey.frames, [](const Frame& frame) { return frame.scale.has_value(); });
    if (!survey.frames.empty() && measured == survey.frames.end()) {
        throw Error(Text::tr("No frame has a scale, so none can be placed on the roll. Set the frames' scale."));
    }
    std::vector<Span> places;
    double length = survey.frames.empty() ? 0 : lengthOf(*measured);
    for (double start = survey.firstFrameAt; const Frame& frame : survey.frames) {
        length = frame.scale ? lengthOf(frame) : length;
        if (length <= survey.overlap) {
            throw Error(
                Text::tr("The overlap must be shorter than a frame, which is %L1 mm long.").arg(length, 0, 'f', 0));
        }
        if (start >= survey.length) {
            throw Error(
                Text::tr(
                    "Frame %1 would start at %L2 m, past the roll's end. Check the length, the overlap and the scale.")
                    .arg(places.size() + 1)
                    .arg(start / 1000, 0, 'f', 2));
        }
        places.push_back({start, start + length});
        start += length - survey.overlap;
    }
    return places;
}

/// What is left of `spans` without `taken`.
std::vector<Span> without(const std::vector<Span>& spans, Span taken) {
    std::vector<Span> rest;
    for (const Span span : spans) {
        for (const Span part :
             {Span{span.from, std::min(span.to, taken.from)}, Span{std::max(span.from, taken.to), span.to}}) {
            if (part.length() >= shortestStretch) {
                rest.push_back(part);
            }
        }
    }
    return rest;
}

/// Adds what one inspected frame shows.
void addFrame(const RollSurvey& survey, int index, RollGrade& grade) {
    const Frame& frame = survey.frames[index];
    const double start = grade.frames[index].from;
    const Extent view = extentOf(frame.region.value_or(cv::Rect({}, frame.size)), frame, survey.direction);
    grade.notInspected = without(grade.notInspected, shifted(view.along, start));
    if (!survey.isInspectedByEye && view.across.length() < 0.98 * survey.usableWidth) {
        grade.narrowestView = std::min(view.across.length(), grade.narrowestView.value_or(survey.usableWidth));
    }
    grade.framesInReview += frame.inspected == Inspected::InReview ? 1 : 0;
    const double edge = std::max(2.0, frame.scale->mm(8));
    for (const FrameFlaw& flaw : frame.flaws) {
        const auto [along, across] = extentOf(flaw.bounds, frame, survey.direction);
        if (start + along.from >= survey.length) {
            throw Error(
                Text::tr("Frame %1 has a defect past the roll's end. Check the length, the overlap and the scale.")
                    .arg(index + 1));
        }
        grade.flaws.push_back({{{start + along.from, std::min(survey.length, start + along.to)},
                                frame.scale->mm(flaw.length),
                                flaw.isHole},
                               across,
                               flaw.kind,
                               {index},
                               along.from < view.along.from + edge || along.to > view.along.to - edge});
    }
}

Outcome judge(const RollSurvey& survey, const RollGrade& grade, double overWholeRoll) {
    if (survey.mostPoints && overWholeRoll > *survey.mostPoints) {
        return Outcome::Fail;
    }
    if (!grade.notInspected.empty() || grade.narrowestView || grade.framesInReview > 0) {
        return Outcome::Incomplete;
    }
    return survey.mostPoints ? Outcome::Pass : Outcome::NoLimit;
}

} // namespace

RollGrade gradeRoll(const RollSurvey& survey) {
    if (survey.length <= 0 || survey.usableWidth <= 0) {
        throw Error(Text::tr("Enter the roll's length and usable width."));
    }
    for (const RollFlaw& fault : survey.logged) {
        if (fault.along.to > survey.length + shortestStretch) {
            throw Error(
                Text::tr("A fault is logged up to %L1 m, past the roll's end.").arg(fault.along.to / 1000, 0, 'f', 2));
        }
    }
    RollGrade grade{.frames = placeFrames(survey), .notInspected = {{0, survey.length}}, .flaws = survey.logged};
    if (survey.isInspectedByEye) {
        const Span framed = grade.frames.empty() ? Span() : Span{grade.frames.front().from, grade.frames.back().to};
        grade.notInspected = without(without(grade.notInspected, {0, framed.from}), {framed.to, survey.length});
    }
    for (int index = 0; index < std::ssize(survey.frames); ++index) {
        if (survey.frames[index].inspected != Inspected::No && survey.frames[index].scale) {
            addFrame(survey, index, grade);
        }
    }
    grade.flaws = joinAcrossFrames(std::move(grade.flaws));
    grade.points = countPoints({grade.flaws.begin(), grade.flaws.end()}, survey.length, survey.rules);

    grade.inspectedLength = survey.length;
    for (const Span gap : grade.notInspected) {
        grade.inspectedLength -= gap.length();
    }
    // The verdict rests on the figure as it is printed.
    const auto rate = [&](double area) {
        return std::round(10 * pointsPerHundred(grade.points.total, area, survey.rules)) / 10;
    };
    if (grade.inspectedLength >= shortestStretch) {
        grade.pointsPerHundred = rate(grade.inspectedLength * grade.narrowestView.value_or(survey.usableWidth));
    }
    grade.outcome = judge(survey, grade, rate(survey.length * survey.usableWidth));
    return grade;
}

} // namespace pickglass::rolls
