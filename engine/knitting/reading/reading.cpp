#include "engine/knitting/reading/reading.h"

#include "engine/core/picture.h"
#include "engine/core/text.h"
#include "engine/knitting/chart/conversion.h"
#include "engine/knitting/learning/inputs.h"
#include "engine/knitting/learning/prediction.h"
#include "engine/knitting/reading/yarns.h"

#include <opencv2/imgproc.hpp>

#include <algorithm>

namespace pickglass::knitting {
namespace {

/// The cells round eyelets and ladders.
cv::Mat1b openCells(const FrontProbabilities& probabilities) {
    using enum FrontLabel;
    cv::Mat1b isOpen(probabilities.size());
    std::transform(probabilities.begin(), probabilities.end(), isOpen.begin(), [](const auto& cell) {
        const auto of = [&cell](FrontLabel label) { return cell[static_cast<int>(label)]; };
        return of(H) + of(M) + of(VR) + of(VL) > 0.3F ? 255 : 0;
    });
    cv::dilate(isOpen, isOpen, cv::Mat1b::ones(4, 3), {1, 1}); // An eyelet opens above the loop that was moved.
    return isOpen;
}

void checkSwatch(const cv::Mat& swatch, cv::Size grid) {
    constexpr int fewestPixels = 3;
    if (std::min(grid.width, grid.height) < 2 || std::max(grid.width, grid.height) > largestChartSide) {
        throw Error(Text::tr("A swatch must have from 2 to %1 wales and courses.").arg(largestChartSide));
    }
    if (swatch.cols < fewestPixels * grid.width || swatch.rows < fewestPixels * grid.height) {
        throw Error(Text::tr("%1 × %2 pixels are too few to show %3 wales and %4 courses. Photograph it from closer.")
                        .arg(swatch.cols)
                        .arg(swatch.rows)
                        .arg(grid.width)
                        .arg(grid.height));
    }
    cv::Scalar mean;
    cv::Scalar deviation;
    cv::meanStdDev(swatch, mean, deviation);
    if (std::ranges::max(deviation.val) < 0.002 * whiteLevel(swatch)) {
        throw Error(Text::tr("The swatch is blank: it shows no stitches."));
    }
}

} // namespace

Parameters parametersOf(ReadingOptions& options) {
    return {
        {"yarns",
         Text::tr("Yarn type"),
         {},
         Text::tr("If it is unknown, the colours decide."),
         choiceField(options.yarns, {{"unknown", Text::tr("Unknown")},
                                     {"single", Text::tr("Single yarn")},
                                     {"multiple", Text::tr("Several yarns")}})},
        {"yarn-count",
         Text::tr("Yarns"),
         {},
         Text::tr("For several yarns: how many colours to find."),
         numberField(options.yarnCount, {2, mostYarns}),
         [&options] { return options.yarns == KnownYarns::Multiple; }},
        {"labels",
         Text::tr("Labels"),
         {},
         Text::tr("Whether the second network turns the front labels into complete ones."),
         choiceField(options.stages,
                     {{"complete", Text::tr("Front and complete")}, {"front", Text::tr("Front only")}})},
    };
}

Chart chartOfSwatch(const cv::Mat& swatch, cv::Size grid, const ReadingOptions& options, Networks& networks,
                    const Progress& progress) {
    checkSwatch(swatch, grid);
    const cv::Mat picture = atNetworkSize(swatch, grid);
    const FrontProbabilities probabilities = predictFront(picture, grid, networks.front(), progress.part(0.8));
    const bool hasSeveral = options.yarns == KnownYarns::Multiple;
    const std::optional<int> count = hasSeveral ? options.yarnCount : std::nullopt;
    const Yarns yarns = findYarns(picture, openCells(probabilities), options.yarns == KnownYarns::Single ? 1 : count,
                                  hasSeveral ? 2 : 1);

    Chart chart = likeliestChart(probabilities, yarns.colours.size() > 1 ? YarnType::Multiple : YarnType::Single);
    chart.yarnColours = yarns.colours;
    for (auto yarn = yarns.ofStitch.begin(); Stitch & stitch : chart.stitches()) {
        stitch.yarn = *yarn++;
    }
    if (options.stages == Stages::FrontOnly) {
        progress.advance(0.2);
        return chart;
    }
    return completeChart(std::move(chart), networks, progress.part(0.2));
}

Chart completeChart(Chart chart, Networks& networks, const Progress& progress) {
    const cv::Mat1b answers = predictComplete(chart, networks.completion(), progress);
    cv::Mat1b labels = completeByRule(chart);
    for (int y = 0; y < chart.rows(); ++y) {
        for (int x = 0; x < chart.columns(); ++x) {
            // The rule stands where the network leaves the yarn type, or has never met the front label.
            const CompleteLabel answer{answers(y, x)};
            const bool fitsYarns = chart.yarnType == YarnType::Multiple || occursInSingleYarn(answer);
            const bool isInformed = occursInSingleYarn(chart[{x, y}].front) || !occursInSingleYarn(frontOf(answer));
            labels(y, x) = fitsYarns && isInformed ? answers(y, x) : labels(y, x);
        }
    }
    setCompleteLabels(chart, labels);
    return chart;
}

QStringList doubtsAbout(const Chart& chart, cv::Size swatch) {
    QStringList doubts;
    if (swatch.width < 6 * chart.columns() || swatch.height < 6 * chart.rows()) {
        doubts << Text::tr("The photograph has under 6 pixels a stitch, and the network was trained on 8.");
    }
    const auto unsure =
        std::ranges::count_if(chart.stitches(), [](const Stitch& cell) { return cell.confidence < 60; });
    if (3 * unsure > std::ssize(chart.stitches())) {
        doubts << Text::tr("The network is unsure of over a third of the stitches. Check the corners, the counts of "
                           "wales and courses, and that the fabric is upright.");
    }
    return doubts;
}

} // namespace pickglass::knitting
