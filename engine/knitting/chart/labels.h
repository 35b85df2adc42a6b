#pragma once

#include <opencv2/core/matx.hpp>

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// The three vocabularies of a chart. An enumerator's value is the label's number, and its index in a palette PNG.
namespace pickglass::knitting {

/// What the face of the fabric shows, after Sheng, Cai, Zheng and Lau (2025).
enum class FrontLabel : std::uint8_t { FK, BK, T, H, M, E, V, VR, VL, XR, XL, O, Y, FO };

/// Face and back together, from the same paper. An enumerator is the label's name without its punctuation.
// clang-format off
enum class CompleteLabel : std::uint8_t {
    FK, BK, T, HM, M, EVL, VHM, VR, VL, XR, XL, TF, VM, TB, MHB, EVR, VFK,
    FKMak, FTFKMak, FTMBK, MBK, MFK, VBK, VRFKMak, HBK, VLFKMak, AO2, O5AK, O5FKBK, BO2, O5BK, YMatBK, FO2, VMHB,
};

/// What a machine does at one needle, after Kaspar et al. (2019). A move or a cross is knitted first.
enum class Instruction : std::uint8_t {
    Knit, Purl, Tuck, Miss,
    FrontRight1, FrontRight2, FrontLeft1, FrontLeft2, BackRight1, BackRight2, BackLeft1, BackLeft2,
    CrossRightOver, CrossRightUnder, CrossLeftOver, CrossLeftUnder, Stack,
};
// clang-format on

constexpr int frontLabelCount = 14;
constexpr int completeLabelCount = 34;
constexpr int instructionCount = 17;

enum class LabelSet : std::uint8_t { Front, Complete, Instructions };
inline constexpr std::array<LabelSet, 3> allLabelSets{LabelSet::Front, LabelSet::Complete, LabelSet::Instructions};

enum class Certainty : std::uint8_t { Known, Inferred, Unknown };

struct LabelInfo {
    QString name;     ///< As in the papers and in files. Never translated.
    cv::Vec3b colour; ///< RGB.
    QString meaning;  ///< For people. It says so where it is inferred or unknown.
    Certainty certainty = Certainty::Known;
};

/// In the order of their numbers.
const std::vector<LabelInfo>& labelsIn(LabelSet set);
std::vector<cv::Vec3b> paletteOf(LabelSet set);
QString titleOf(LabelSet set);

const LabelInfo& infoOf(FrontLabel label);
const LabelInfo& infoOf(CompleteLabel label);
const LabelInfo& infoOf(Instruction instruction);

bool occursInSingleYarn(FrontLabel label);
bool occursInSingleYarn(CompleteLabel label);

/// With left and right swapped.
FrontLabel mirrored(FrontLabel label);
CompleteLabel mirrored(CompleteLabel label);
Instruction mirrored(Instruction instruction);
/// As it looks from the other face of the fabric, which also swaps left and right.
Instruction seenFromBehind(Instruction instruction);

/// The needles by which a move sends its loop to the right; 0 for any other instruction.
int moveOf(Instruction instruction);
bool knitsOnBackBed(Instruction instruction);
bool isCross(Instruction instruction);
bool crossesOver(Instruction instruction);

/// How a cell looks by itself. What lies below it can change that: see `shownAbove`.
FrontLabel frontOf(Instruction instruction);
/// A guess from the name, unless the label's meaning is known.
FrontLabel frontOf(CompleteLabel label);
/// A miss above a moved loop or a hole shows as H, and a knit or a purl above H or M as T.
FrontLabel shownAbove(Instruction instruction, std::optional<FrontLabel> below);

} // namespace pickglass::knitting
