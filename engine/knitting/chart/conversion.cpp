#include "engine/knitting/chart/conversion.h"

#include "engine/core/error.h"
#include "engine/core/text.h"

#include <algorithm>
#include <array>

namespace pickglass::knitting {
namespace {

/// What a course's moves do to one needle.
struct NeedleState {
    bool wasEmpty = false;
    bool receives = false;
};

CompleteLabel completeInOneYarn(const Stitch& stitch, NeedleState needle) {
    using enum CompleteLabel;
    const auto knitted = [needle](CompleteLabel receiving, CompleteLabel onEmpty, CompleteLabel plain) {
        const CompleteLabel alone = needle.wasEmpty ? onEmpty : plain;
        return needle.receives ? receiving : alone;
    };
    switch (frontOf(stitch.instruction)) {
    case FrontLabel::BK:
        return knitted(VBK, TB, BK);
    case FrontLabel::T:
        return T;
    case FrontLabel::M:
        return stitch.front == FrontLabel::H ? knitted(VHM, HM, HM) : knitted(VM, M, M);
    case FrontLabel::VR:
        return needle.receives ? VR : EVR;
    case FrontLabel::VL:
        return needle.receives ? VL : EVL;
    case FrontLabel::XR:
        return XR;
    case FrontLabel::XL:
        return XL;
    default:
        return knitted(VFK, TF, FK);
    }
}

CompleteLabel completeInSeveralYarns(FrontLabel front) {
    using enum CompleteLabel;
    // For H, E, V, O and FO, only a like name or colour is to go by.
    constexpr std::array<CompleteLabel, frontLabelCount> labels{FKMak,   BK,      FTFKMak, HBK, M,    EVL,    VHM,
                                                                VRFKMak, VLFKMak, XR,      XL,  O5AK, YMatBK, FO2};
    return labels[static_cast<size_t>(front)];
}

void completeCourse(const Chart& chart, int y, std::vector<NeedleState>& needles, uchar* labels) {
    for (int x = 0; x < chart.columns(); ++x) {
        const int target = x + moveOf(chart[{x, y}].instruction);
        if (target != x && target >= 0 && target < chart.columns()) {
            needles[target].receives = true;
        }
    }
    for (int x = 0; x < chart.columns(); ++x) {
        const Stitch& stitch = chart[{x, y}];
        const bool isSingle = chart.yarnType == YarnType::Single && occursInSingleYarn(stitch.front);
        labels[x] =
            static_cast<uchar>(isSingle ? completeInOneYarn(stitch, needles[x]) : completeInSeveralYarns(stitch.front));
        const bool isLeftEmpty =
            moveOf(stitch.instruction) != 0 || (stitch.instruction == Instruction::Miss && needles[x].wasEmpty);
        needles[x] = {.wasEmpty = isLeftEmpty && !needles[x].receives};
    }
}

/// Whether the wale was last knitted on the back bed.
bool wasPurled(const Chart& chart, cv::Point cell) {
    do {
        ++cell.y;
    } while (cell.y < chart.rows() && chart[cell].instruction == Instruction::Miss);
    return cell.y < chart.rows() && knitsOnBackBed(chart[cell].instruction);
}

void checkNumbers(const cv::Mat1b& labels, LabelSet set) {
    const int highest = *std::max_element(labels.begin(), labels.end());
    if (highest >= std::ssize(labelsIn(set))) {
        throw Error(Text::tr("%1 go from 0 to %2, but the chart has a %3.")
                        .arg(titleOf(set))
                        .arg(labelsIn(set).size() - 1)
                        .arg(highest));
    }
}

bool needsSeveralYarns(const cv::Mat1b& labels, LabelSet set) {
    return std::any_of(labels.begin(), labels.end(), [set](uchar number) {
        return (set == LabelSet::Front && !occursInSingleYarn(FrontLabel{number})) ||
               (set == LabelSet::Complete && !occursInSingleYarn(CompleteLabel{number}));
    });
}

void setFromNumber(Chart& chart, cv::Point cell, LabelSet set, uchar number) {
    Stitch& stitch = chart[cell];
    if (set == LabelSet::Instructions) {
        stitch.instruction = Instruction{number};
        stitch.front = shownAbove(stitch.instruction, chart.frontBelow(cell));
        return;
    }
    stitch.front = set == LabelSet::Front ? FrontLabel{number} : frontOf(CompleteLabel{number});
    guessInstruction(chart, cell);
    if (set == LabelSet::Complete && chart.yarnType == YarnType::Single && stitch.front <= FrontLabel::M) {
        // Complete labels tell a tuck from the stitch that caps a run of misses.
        stitch.instruction = stitch.front == FrontLabel::T ? Instruction::Tuck : stitch.instruction;
        stitch.isGuessed = false;
        stitch.front =
            stitch.front == FrontLabel::H ? stitch.front : shownAbove(stitch.instruction, chart.frontBelow(cell));
    }
}

} // namespace

void guessInstruction(Chart& chart, cv::Point cell) {
    using enum Instruction;
    constexpr std::array<Instruction, frontLabelCount> likeliest{
        Knit,        Purl,       Tuck,           Miss,           Miss, Knit, Knit,
        FrontRight1, FrontLeft1, CrossRightOver, CrossLeftUnder, Knit, Knit, Knit};
    Stitch& stitch = chart[cell];
    stitch.instruction = likeliest[static_cast<size_t>(stitch.front)];
    stitch.isGuessed = stitch.front > FrontLabel::M;
    if (stitch.front == FrontLabel::T && shownAbove(Knit, chart.frontBelow(cell)) == FrontLabel::T) {
        stitch.instruction = wasPurled(chart, cell) ? Purl : Knit;
        stitch.isGuessed = true;
    }
}

cv::Mat1b completeByRule(const Chart& chart) {
    cv::Mat1b labels(chart.size());
    std::vector<NeedleState> needles(chart.columns());
    for (int y = chart.rows() - 1; y >= 0; --y) {
        completeCourse(chart, y, needles, labels[y]);
    }
    return labels;
}

void setCompleteLabels(Chart& chart, const cv::Mat1b& labels) {
    CV_Assert(labels.size() == chart.size());
    checkNumbers(labels, LabelSet::Complete);
    for (auto label = labels.begin(); Stitch & stitch : chart.stitches()) {
        stitch.complete = CompleteLabel{*label++};
    }
}

Chart chartFrom(const cv::Mat1b& labels, LabelSet set, std::optional<YarnType> yarnType) {
    Chart chart(labels.size());
    checkNumbers(labels, set);
    chart.yarnType = yarnType.value_or(needsSeveralYarns(labels, set) ? YarnType::Multiple : YarnType::Single);
    for (int y = chart.rows() - 1; y >= 0; --y) {
        for (int x = 0; x < chart.columns(); ++x) {
            setFromNumber(chart, {x, y}, set, labels(y, x));
        }
    }
    setCompleteLabels(chart, set == LabelSet::Complete ? labels : completeByRule(chart));
    return chart;
}

} // namespace pickglass::knitting
