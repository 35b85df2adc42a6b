#include "app/pages/knitting/stitch_styles.h"

#include "app/pages/knitting/patch_results.h"
#include "engine/core/text.h"

#include <QFont>

#include <array>

namespace pickglass::knitting {
namespace {

const cv::Vec3b paperWhite = cv::Vec3b::all(255);

QPainterPath polylines(std::initializer_list<QList<QPointF>> lines) {
    QPainterPath path;
    for (const QList<QPointF>& line : lines) {
        path.addPolygon(line);
    }
    return path;
}

/// `height` is that of a capital.
QPainterPath lettering(const QString& text, QPointF middle, double height) {
    QFont font;
    font.setPixelSize(100);
    font.setBold(true);
    QPainterPath path;
    path.addText(0, 0, font, text);
    const QRectF box = path.boundingRect();
    const double scale = std::min(height / 73, 0.8 / std::max(1.0, box.width()));
    return QTransform::fromTranslate(middle.x(), middle.y())
        .scale(scale, scale)
        .translate(-box.center().x(), -box.center().y())
        .map(path);
}

QPainterPath flipped(const QPainterPath& path) {
    return QTransform(-1, 0, 0, 1, 1, 0).map(path);
}

StitchSymbol symbolOf(FrontLabel label) {
    const QPainterPath arrow = polylines({{{0.28, 0.74}, {0.68, 0.28}}, {{0.42, 0.28}, {0.68, 0.28}, {0.68, 0.54}}});
    const QPainterPath band = polylines({{{0, 0.84}, {0.68, 0.16}}, {{0.32, 0.84}, {1, 0.16}}});
    QPainterPath curve;
    switch (label) {
    case FrontLabel::FK:
        return {polylines({{{0.5, 0.3}, {0.5, 0.7}}}), {}, true};
    case FrontLabel::BK:
        return {polylines({{{0.26, 0.5}, {0.74, 0.5}}})};
    case FrontLabel::T:
        curve.moveTo(0.3, 0.74);
        curve.cubicTo(0.26, 0.12, 0.74, 0.12, 0.7, 0.74);
        return {curve};
    case FrontLabel::H:
        curve.addEllipse({0.5, 0.5}, 0.23, 0.23);
        return {curve};
    case FrontLabel::M:
        return {polylines({{{0.3, 0.26}, {0.5, 0.74}, {0.7, 0.26}}})};
    case FrontLabel::VR:
    case FrontLabel::VL:
        return {label == FrontLabel::VR ? arrow : flipped(arrow)};
    case FrontLabel::XR:
    case FrontLabel::XL:
        return {label == FrontLabel::XR ? band : flipped(band)};
    default:
        return {{}, lettering(infoOf(label).name, {0.5, 0.5}, 0.46)};
    }
}

/// The face's symbol with the label's number, or the number alone where the meaning is unknown.
StitchSymbol symbolOf(CompleteLabel label) {
    const QString number = QString::number(static_cast<int>(label));
    if (infoOf(label).certainty == Certainty::Unknown) {
        return {{}, lettering(number, {0.5, 0.5}, 0.42)};
    }
    StitchSymbol symbol = symbolOf(frontOf(label));
    if (label == CompleteLabel::FK || label == CompleteLabel::BK || label == CompleteLabel::FKMak) {
        return symbol;
    }
    return {QTransform(0.7, 0, 0, 0.7, 0.15, -0.03).map(symbol.strokes), lettering(number, {0.5, 0.78}, 0.3)};
}

StitchSymbol symbolOf(Instruction instruction) {
    if (instruction == Instruction::Stack) {
        return {polylines({{{0.26, 0.74}, {0.5, 0.26}, {0.74, 0.74}}, {{0.5, 0.26}, {0.5, 0.74}}})};
    }
    StitchSymbol symbol = symbolOf(frontOf(instruction));
    const int move = moveOf(instruction);
    if (crossesOver(instruction)) {
        const QPainterPath solid = polylines({{{0, 0.84}, {0.68, 0.16}, {1, 0.16}, {0.32, 0.84}}});
        symbol.fills = instruction == Instruction::CrossRightOver ? solid : flipped(solid);
    }
    if (std::abs(move) == 2) {
        symbol.fills = lettering("2", {move > 0 ? 0.2 : 0.8, 0.26}, 0.3);
    }
    if (move != 0 && knitsOnBackBed(instruction)) {
        symbol.strokes.addPath(polylines({{{0.26, 0.88}, {0.74, 0.88}}}));
    }
    return symbol;
}

StitchSymbol symbolOfNumber(LabelSet set, int number) {
    if (set == LabelSet::Instructions) {
        return symbolOf(static_cast<Instruction>(number));
    }
    return set == LabelSet::Front ? symbolOf(static_cast<FrontLabel>(number))
                                  : symbolOf(static_cast<CompleteLabel>(number));
}

/// The labels' own colours are too strong to read symbols on, and the ground's would drown the pattern.
cv::Vec3b tintOf(ChartStyle style, int number) {
    const bool isGround =
        number == 0 || (style.set == LabelSet::Complete && number == static_cast<int>(CompleteLabel::FKMak));
    const double strength = isGround ? 0.09 : 0.5;
    return style.colouring == Colouring::Labels ? cv::Vec3b(cv::Vec3d(labelsIn(style.set)[number].colour) * strength +
                                                            cv::Vec3d(paperWhite) * (1 - strength))
                                                : paperWhite;
}

StitchMark markOf(const Stitch& stitch) {
    for (const StitchMark mark : {StitchMark::Repaired, StitchMark::Doubtful, StitchMark::Guessed}) {
        if (deserves(stitch, mark)) {
            return mark;
        }
    }
    return StitchMark::None;
}

} // namespace

bool deserves(const Stitch& stitch, StitchMark mark) {
    if (mark == StitchMark::Guessed) {
        return stitch.isGuessed && occursInSingleYarn(stitch.front);
    }
    return isDoubtful(stitch) && mark == (stitch.isRepaired ? StitchMark::Repaired : StitchMark::Doubtful);
}

cv::Vec3b colourOfYarn(const Chart& chart, int yarn) {
    const std::array<cv::Vec3b, mostYarns> standIns{{{222, 208, 184}, {52, 84, 140}, {176, 58, 52}, {70, 128, 84}}};
    return yarn < std::ssize(chart.yarnColours) ? chart.yarnColours[yarn] : standIns.at(yarn);
}

std::vector<cv::Vec3b> yarnColoursUpTo(const Chart& chart, int count) {
    std::vector<cv::Vec3b> colours(std::max<size_t>(count, chart.yarnColours.size()));
    for (int yarn = 0; cv::Vec3b & colour : colours) {
        colour = colourOfYarn(chart, yarn++);
    }
    return colours;
}

StitchSheet sheetOf(const Chart& chart, const std::vector<Fault>& faults, ChartStyle style) {
    StitchSheet sheet{{}, labelsOf(chart, style.set), cv::Mat3b(chart.size()), cv::Mat1b(chart.size())};
    std::vector<cv::Vec3b> colours;
    for (int number = 0; number < std::ssize(labelsIn(style.set)); ++number) {
        sheet.symbols.push_back(symbolOfNumber(style.set, number));
        colours.push_back(tintOf(style, number));
    }
    for (int index = 0; const Stitch& stitch : chart.stitches()) {
        sheet.colours(index) =
            style.colouring == Colouring::Yarns ? colourOfYarn(chart, stitch.yarn) : colours[stitch.label(style.set)];
        sheet.marks(index++) = static_cast<uchar>(markOf(stitch));
    }
    for (const Fault& fault : faults) {
        sheet.marks(fault.cell) = static_cast<uchar>(StitchMark::Fault);
    }
    return sheet;
}

StitchSheet sampleOfLabel(int number, ChartStyle style) {
    return singleStitch(symbolOfNumber(style.set, number), tintOf(style, number));
}

StitchSheet sampleOfYarn(const Chart& chart, int yarn) {
    return singleStitch({}, colourOfYarn(chart, yarn));
}

StitchSheet sampleOfMark(StitchMark mark) {
    return singleStitch({}, paperWhite, mark);
}

QString meaningOf(StitchMark mark) {
    return QStringList{{},
                       Text::tr("Crossing, bed or distance is guessed"),
                       Text::tr("Read with under %1 % confidence").arg(leastSureConfidence),
                       Text::tr("Repaired to obey the syntax"),
                       Text::tr("Breaks the syntax")}
        .at(static_cast<int>(mark));
}

} // namespace pickglass::knitting
