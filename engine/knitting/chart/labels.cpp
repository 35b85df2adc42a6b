#include "engine/knitting/chart/labels.h"

#include <array>
#include <initializer_list>
#include <utility>

namespace pickglass::knitting {
namespace {

template <class Label>
Label swapped(Label label, std::initializer_list<std::pair<Label, Label>> pairs) {
    for (const auto& [one, other] : pairs) {
        if (label == one || label == other) {
            return label == one ? other : one;
        }
    }
    return label;
}

} // namespace

bool occursInSingleYarn(FrontLabel label) {
    return label <= FrontLabel::M || (label >= FrontLabel::VR && label <= FrontLabel::XL);
}

bool occursInSingleYarn(CompleteLabel label) {
    return label <= CompleteLabel::VFK || label == CompleteLabel::VBK || label == CompleteLabel::VMHB;
}

FrontLabel mirrored(FrontLabel label) {
    using enum FrontLabel;
    return swapped(label, {{VR, VL}, {XR, XL}});
}

CompleteLabel mirrored(CompleteLabel label) {
    using enum CompleteLabel;
    return swapped(label, {{VR, VL}, {XR, XL}, {EVR, EVL}, {VRFKMak, VLFKMak}});
}

Instruction mirrored(Instruction instruction) {
    using enum Instruction;
    return swapped(instruction, {{FrontRight1, FrontLeft1},
                                 {FrontRight2, FrontLeft2},
                                 {BackRight1, BackLeft1},
                                 {BackRight2, BackLeft2},
                                 {CrossRightOver, CrossLeftOver},
                                 {CrossRightUnder, CrossLeftUnder}});
}

Instruction seenFromBehind(Instruction instruction) {
    using enum Instruction;
    return swapped(mirrored(instruction), {{Knit, Purl},
                                           {FrontRight1, BackRight1},
                                           {FrontRight2, BackRight2},
                                           {FrontLeft1, BackLeft1},
                                           {FrontLeft2, BackLeft2},
                                           {CrossRightOver, CrossRightUnder},
                                           {CrossLeftOver, CrossLeftUnder}});
}

int moveOf(Instruction instruction) {
    constexpr std::array<int, instructionCount> moves{0, 0, 0, 0, 1, 2, -1, -2, 1, 2, -1, -2};
    return moves[static_cast<size_t>(instruction)];
}

bool knitsOnBackBed(Instruction instruction) {
    using enum Instruction;
    return instruction == Purl || (instruction >= BackRight1 && instruction <= BackLeft2);
}

bool isCross(Instruction instruction) {
    return instruction >= Instruction::CrossRightOver && instruction <= Instruction::CrossLeftUnder;
}

bool crossesOver(Instruction instruction) {
    return instruction == Instruction::CrossRightOver || instruction == Instruction::CrossLeftOver;
}

FrontLabel frontOf(Instruction instruction) {
    using enum FrontLabel;
    constexpr std::array<FrontLabel, instructionCount> fronts{FK, BK, T,  M,  VR, VR, VL, VL, VR,
                                                              VR, VL, VL, XR, XR, XL, XL, FK};
    return fronts[static_cast<size_t>(instruction)];
}

FrontLabel frontOf(CompleteLabel label) {
    using enum FrontLabel;
    constexpr std::array<FrontLabel, completeLabelCount> fronts{FK, BK, T, H,  M,  VL, H, VR, VL, XR, XL, FK,
                                                                M,  BK, M, VR, FK, FK, T, T,  M,  M,  BK, VR,
                                                                H,  VL, O, O,  O,  FO, O, Y,  FO, M};
    return fronts[static_cast<size_t>(label)];
}

FrontLabel shownAbove(Instruction instruction, std::optional<FrontLabel> below) {
    using enum FrontLabel;
    const FrontLabel own = frontOf(instruction);
    if (own == M && (below == VR || below == VL || below == H)) {
        return H;
    }
    return (own == FK || own == BK) && (below == H || below == M) ? T : own;
}

} // namespace pickglass::knitting
