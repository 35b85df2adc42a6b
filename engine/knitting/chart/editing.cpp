#include "engine/knitting/chart/editing.h"

#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/syntax.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <utility>

namespace pickglass::knitting {
namespace {

/// What an edit has fixed in a cell; the rest follows from the cells round it.
enum Given : uchar { Nothing, GivenInstruction, GivenFront, GivenComplete, GivenAll };

/// A guessed half of a cable gives way to the half that a person has chosen.
void agreeOnCrossing(Chart& chart, int y, const Cable& cable) {
    const std::span<Stitch> stitches(&chart[{cable.first, y}], cable.end() - cable.first);
    const auto chosen = std::ranges::find(stitches, false, &Stitch::isGuessed);
    if (chosen == stitches.end()) {
        return;
    }
    using enum Instruction;
    const bool isRightOnTop = chosen->instruction == CrossRightOver || chosen->instruction == CrossLeftUnder;
    const Instruction right = isRightOnTop ? CrossRightOver : CrossRightUnder;
    const Instruction left = isRightOnTop ? CrossLeftUnder : CrossLeftOver;
    for (Stitch& stitch : stitches) {
        if (std::exchange(stitch.isGuessed, false)) {
            stitch.instruction = stitch.front == FrontLabel::XR ? right : left;
        }
    }
}

void settleCell(Chart& chart, const Chart& before, cv::Point cell, Given given) {
    Stitch& stitch = chart[cell];
    const bool isSingle = chart.yarnType == YarnType::Single;
    if (given == GivenFront || given == GivenComplete) {
        guessInstruction(chart, cell);
    }
    if (given == GivenComplete && stitch.front == FrontLabel::T) {
        stitch.instruction = Instruction::Tuck;
        stitch.isGuessed = false;
    }
    const bool follows = given == Nothing ? chart.frontBelow(cell) != before.frontBelow(cell) : given != GivenFront;
    if (isSingle && follows && occursInSingleYarn(stitch.front)) {
        stitch.front = shownAbove(stitch.instruction, chart.frontBelow(cell));
    }
}

/// Brings the rest of `chart`, an edited copy of `before`, into step with the cells given.
Chart settled(Chart chart, const Chart& before, const cv::Mat1b& given) {
    for (int y = chart.rows() - 1; y >= 0; --y) {
        for (int x = 0; x < chart.columns(); ++x) {
            settleCell(chart, before, {x, y}, Given{given(y, x)});
        }
        for (const Cable& cable : cablesInRow(chart, y)) {
            agreeOnCrossing(chart, y, cable);
        }
    }
    const cv::Mat1b implied = completeByRule(chart);
    cv::Mat1b complete = labelsOf(chart, LabelSet::Complete);
    cv::Mat1b follows = (implied != completeByRule(before)) | (given != Nothing);
    follows.setTo(0, chart.yarnType == YarnType::Single ? given == GivenComplete : given >= GivenComplete);
    implied.copyTo(complete, follows);
    setCompleteLabels(chart, complete);
    return chart;
}

struct StitchPainter {
    Stitch& stitch;

    Given operator()(Yarn yarn) const {
        stitch.yarn = yarn.index;
        return Nothing;
    }
    Given operator()(FrontLabel label) const {
        return std::exchange(stitch.front, label) == label ? Nothing : GivenFront;
    }
    Given operator()(CompleteLabel label) const {
        if (std::exchange(stitch.complete, label) == label) {
            return Nothing;
        }
        stitch.front = frontOf(label);
        return GivenComplete;
    }
    Given operator()(Instruction instruction) const {
        stitch.instruction = instruction;
        stitch.front = frontOf(instruction);
        stitch.isGuessed = false;
        return GivenInstruction;
    }
};

void clearDoubt(Stitch& stitch) {
    stitch.confidence = 100;
    stitch.isRepaired = false;
}

/// Gives each marked cell the instruction that `change` makes of its own, if that is another.
Chart withChangedInstructions(const Chart& chart, const cv::Mat1b& marked, Instruction (*change)(Instruction)) {
    Chart edited = chart;
    cv::Mat1b given(chart.size(), Nothing);
    for (size_t index = 0; Stitch & stitch : edited.stitches()) {
        if (marked.data[index] && change(stitch.instruction) != stitch.instruction) {
            given.data[index] = StitchPainter{stitch}(change(stitch.instruction));
            clearDoubt(stitch);
        }
        ++index;
    }
    return settled(std::move(edited), chart, given);
}

cv::Mat1b maskOfCells(cv::Size size, std::span<const cv::Point> cells) {
    cv::Mat1b mask = cv::Mat1b::zeros(size);
    std::ranges::for_each(cells, [&](cv::Point cell) { mask(cell) = 1; });
    return mask;
}

} // namespace

Paint paintOf(LabelSet set, int number) {
    const auto value = static_cast<std::uint8_t>(number);
    if (set == LabelSet::Instructions) {
        return Instruction{value};
    }
    return set == LabelSet::Front ? Paint(FrontLabel{value}) : Paint(CompleteLabel{value});
}

Chart painted(const Chart& chart, std::span<const cv::Point> cells, const Paint& paint) {
    Chart edited = chart;
    cv::Mat1b given(chart.size(), Nothing);
    for (const cv::Point cell : cells) {
        given(cell) = std::max<uchar>(given(cell), std::visit(StitchPainter{edited[cell]}, paint));
        if (!std::holds_alternative<Yarn>(paint)) {
            clearDoubt(edited[cell]);
        }
    }
    return settled(std::move(edited), chart, given);
}

Chart accepted(Chart chart, std::span<const cv::Point> cells, bool withGuesses) {
    for (const cv::Point cell : cells) {
        clearDoubt(chart[cell]);
        chart[cell].isGuessed = chart[cell].isGuessed && !withGuesses;
    }
    return settled(chart, chart, cv::Mat1b(chart.size(), Nothing));
}

Chart turnedOver(const Chart& chart, std::span<const cv::Point> cells) {
    cv::Mat1b marked = maskOfCells(chart.size(), cells);
    for (int y = 0; y < chart.rows(); ++y) {
        for (const Cable& cable : cablesInRow(chart, y)) {
            cv::Mat1b whole = marked.row(y).colRange(cable.first, cable.end());
            whole.setTo(cv::countNonZero(whole));
        }
    }
    return withChangedInstructions(chart, marked, [](Instruction own) { return mirrored(seenFromBehind(own)); });
}

Chart withOtherDistance(const Chart& chart, std::span<const cv::Point> cells) {
    return withChangedInstructions(chart, maskOfCells(chart.size(), cells), [](Instruction own) {
        // A move by one needle has an even number, and its twin the next.
        return moveOf(own) == 0 ? own : static_cast<Instruction>(static_cast<unsigned>(own) ^ 1U);
    });
}

Chart cropped(const Chart& chart, cv::Rect area) {
    Chart piece(area.size());
    piece.yarnType = chart.yarnType;
    piece.yarnColours = chart.yarnColours;
    for (int y = 0; y < area.height; ++y) {
        std::copy_n(&chart[{area.x, area.y + y}], area.width, &piece[{0, y}]);
    }
    return piece;
}

Chart tiled(const Chart& chart, cv::Rect area, const Chart& piece) {
    Chart edited = chart;
    cv::Mat1b given(chart.size(), Nothing);
    const cv::Rect inside = area & chart.bounds();

    for (int y = inside.y; y < inside.br().y; ++y) {
        for (int x = inside.x; x < inside.br().x; ++x) {
            Stitch& stitch = edited[{x, y}];
            stitch = piece[{(x - area.x) % piece.columns(), piece.rows() - 1 - (area.br().y - 1 - y) % piece.rows()}];
            stitch.yarn = chart.yarnType == YarnType::Single ? 0 : stitch.yarn;
            clearDoubt(stitch);
            given(y, x) = piece.yarnType == chart.yarnType ? GivenAll : GivenInstruction;
        }
    }
    return settled(std::move(edited), chart, given);
}

Chart resized(const Chart& old, cv::Size size) {
    Chart blank = withYarnType(Chart(size), old.yarnType);
    blank.yarnColours = old.yarnColours;
    const cv::Rect place({0, size.height - old.rows()}, old.size());
    Chart fitted = tiled(blank, place, old);
    const cv::Rect kept = place & fitted.bounds();
    for (int index = 0; index < kept.area(); ++index) { // Nobody has looked at them, so their doubts stay.
        const cv::Point cell = kept.tl() + cv::Point(index % kept.width, index / kept.width);
        fitted[cell].confidence = old[cell - place.tl()].confidence;
        fitted[cell].isRepaired = old[cell - place.tl()].isRepaired;
    }
    return fitted;
}

Chart mirrored(const Chart& chart) {
    Chart mirror = chart;
    for (int y = 0; y < chart.rows(); ++y) {
        for (int x = 0; x < chart.columns(); ++x) {
            Stitch& stitch = mirror[{x, y}];
            stitch = chart[{chart.columns() - 1 - x, y}];
            stitch.front = mirrored(stitch.front);
            stitch.complete = mirrored(stitch.complete);
            stitch.instruction = mirrored(stitch.instruction);
        }
    }
    return mirror;
}

Chart seenFromBehind(const Chart& chart) {
    Chart back = mirrored(chart);
    for (Stitch& stitch : back.stitches()) {
        stitch.instruction = seenFromBehind(mirrored(stitch.instruction));
    }
    return settled(back, back, cv::Mat1b(chart.size(), GivenInstruction));
}

Chart withYarnType(Chart chart, YarnType yarnType) {
    chart.yarnType = yarnType;
    if (yarnType == YarnType::Single) {
        while (chart.yarnColours.size() > 1) { // GCC 12 warns falsely of resize.
            chart.yarnColours.pop_back();
        }
        std::ranges::for_each(chart.stitches(), [](Stitch& stitch) { stitch.yarn = 0; });
    }
    setCompleteLabels(chart, completeByRule(chart));
    return chart;
}

} // namespace pickglass::knitting
