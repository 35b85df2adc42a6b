#include "engine/knitting/fabric/chart_generator.h"

#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/chart/syntax.h"
#include "engine/knitting/fabric/look.h"
#include "engine/knitting/fabric/motifs.h"

#include <algorithm>
#include <array>

namespace pickglass::knitting {
namespace {

cv::Mat1b randomMotif(cv::RNG& random) {
    // Each as often as it should be drawn.
    constexpr std::array makers{knitAndPurlMotif, knitAndPurlMotif, knitAndPurlMotif, knitAndPurlMotif,
                                laceMotif,        laceMotif,        laceMotif,        laceMotif,
                                meshMotif,        cableMotif,       cableMotif,       tuckOrMissMotif,
                                tuckOrMissMotif,  tuckOrMissMotif,  tuckOrMissMotif};
    return makers[random.uniform(0, static_cast<int>(makers.size()))](random);
}

/// Repeats the motif over `area`. What is cut in half at its edges is weeded out later.
void repeatMotif(cv::Mat1b& instructions, cv::Rect area, const cv::Mat1b& motif, cv::RNG& random) {
    const int halfDrop = random.uniform(0, 4) == 0 ? motif.cols / 2 : 0;
    const cv::Point start = random.uniform(0, 2) == 0
                                ? cv::Point(random.uniform(0, motif.cols), random.uniform(0, motif.rows))
                                : cv::Point(std::max(0, motif.cols - area.width) / 2, 0);
    for (int y = 0; y < area.height; ++y) {
        const int shift = start.x + (y + start.y) / motif.rows * halfDrop;
        for (int x = 0; x < area.width; ++x) {
            instructions(area.y + y, area.x + x) = motif((y + start.y) % motif.rows, (x + shift) % motif.cols);
        }
    }
}

cv::Rect randomPanel(cv::Size size, cv::RNG& random) {
    if (random.uniform(0, 5) == 0) {
        return {{}, size};
    }
    const auto inset = [&](int side) { return random.uniform(side / 9, side / 3 + 1); };
    return {cv::Point(inset(size.width), inset(size.height)),
            cv::Point(size.width - inset(size.width), size.height - inset(size.height))};
}

void placeDesign(cv::Mat1b& instructions, const Chart& design, cv::RNG& random) {
    const cv::Mat1b motif = labelsOf(design, LabelSet::Instructions);
    const cv::Size room = instructions.size() - motif.size();
    if (room.width >= 0 && room.height >= 0 && random.uniform(0, 4) != 0) {
        motif.copyTo(
            instructions({{random.uniform(0, room.width + 1), random.uniform(0, room.height + 1)}, motif.size()}));
    } else {
        repeatMotif(instructions, randomPanel(instructions.size(), random), motif, random);
    }
}

/// Turns stitches plain until none breaks the syntax: the faulty one, or if that is plain, those knitted next to it.
Chart weeded(cv::Mat1b& instructions) {
    while (true) {
        Chart chart = chartFrom(instructions, LabelSet::Instructions, YarnType::Single);
        const std::vector<Fault> faults = faultsOf(chart);
        if (faults.empty()) {
            return chart;
        }
        for (const Fault& fault : faults) {
            const bool isPlain = chart[fault.cell].instruction <= Instruction::Purl;
            const cv::Rect cells =
                isPlain ? cv::Rect(fault.cell.x - 1, fault.cell.y, 3, 2) : cv::Rect(fault.cell, cv::Size(1, 1));
            instructions(cells & chart.bounds()) = static_cast<uchar>(Instruction::Knit);
        }
    }
}

} // namespace

Chart randomChart(cv::Size size, cv::RNG& random, std::span<const Chart> designs) {
    cv::Mat1b instructions(size, static_cast<uchar>(Instruction::Knit));
    if (!designs.empty() && random.uniform(0, 5) < 2) {
        placeDesign(instructions, designs[random.uniform(0, static_cast<int>(designs.size()))], random);
    } else {
        const cv::Rect panel = randomPanel(size, random);
        repeatMotif(instructions, panel, randomMotif(random), random);
        if (random.uniform(0, 4) == 0) {
            const int width = random.uniform(panel.width / 4, panel.width / 2 + 1);
            repeatMotif(instructions,
                        {panel.x + random.uniform(0, panel.width - width + 1), panel.y, width, panel.height},
                        randomMotif(random), random);
        }
    }
    if (random.uniform(0, 2) == 0) {
        instructions = mirroredMotif(instructions);
    }
    if (random.uniform(0, 2) == 0) {
        instructions = mirroredMotif(instructions);
        for (uchar& number : instructions) {
            number = static_cast<uchar>(seenFromBehind(mirrored(Instruction{number})));
        }
    }
    return weeded(instructions);
}

Chart inSeveralYarns(Chart chart, cv::RNG& random) {
    chart = withYarnType(std::move(chart), YarnType::Multiple);
    chart.yarnColours = {randomYarnColour(random)};
    for (int count = random.uniform(2, mostYarns + 1); std::ssize(chart.yarnColours) < count;) {
        cv::Mat1b shapes(chart.size());
        repeatMotif(shapes, chart.bounds(), knitAndPurlMotif(random), random);
        for (auto inShape = shapes.begin(); Stitch & stitch : chart.stitches()) {
            stitch.yarn = *inShape++ ? static_cast<std::uint8_t>(chart.yarnColours.size()) : stitch.yarn;
        }
        chart.yarnColours.push_back(randomYarnColour(random) * random.uniform(0.4, 1.1));
    }
    return chart;
}

} // namespace pickglass::knitting
