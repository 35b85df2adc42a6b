#include "engine/knitting/learning/batches.h"

#include "engine/core/parallel.h"
#include "engine/knitting/chart/editing.h"
#include "engine/knitting/chart/syntax.h"
#include "engine/knitting/fabric/chart_generator.h"
#include "engine/knitting/fabric/renderer.h"

#include <opencv2/imgproc.hpp>

#include <random>

namespace pickglass::knitting {
namespace {

enum class Stream { Steps, Renderings, Unseen };

cv::RNG randomFor(int seed, Stream stream, std::int64_t index) {
    std::seed_seq mixer{std::int64_t{seed}, static_cast<std::int64_t>(stream), index};
    std::array<std::uint32_t, 2> halves{};
    mixer.generate(halves.begin(), halves.end());
    return {(std::uint64_t{halves[0]} << 31U) + halves[1]};
}

tensors::FloatArray forbiddenPairs() {
    tensors::FloatArray pairs{{frontLabelCount, frontLabelCount, 3, 3}, {}};
    for (int pair = 0; pair < frontLabelCount * frontLabelCount; ++pair) {
        const auto label = static_cast<FrontLabel>(pair / frontLabelCount);
        const auto neighbour = static_cast<FrontLabel>(pair % frontLabelCount);
        for (int place = 0; place < 9; ++place) {
            const cv::Point offset(place % 3 - 1, place / 3 - 1);
            const bool hasSyntax = offset != cv::Point() && occursInSingleYarn(label) && occursInSingleYarn(neighbour);
            pairs.values.push_back(hasSyntax && !mayNeighbour(label, offset, neighbour) ? 1 : 0);
        }
    }
    return pairs;
}

/// Most of a chart is plain ground, which is soon learnt: a cell among its like counts for less.
cv::Mat1f cellWeightsOf(const cv::Mat1b& labels, const cv::Mat1b& isLabelled) {
    cv::Mat1b variety;
    cv::morphologyEx(labels, variety, cv::MORPH_GRADIENT, cv::Mat());
    cv::Mat1f weights(labels.size(), 0.2F);
    weights.setTo(1, variety);
    const bool isOnPurl = 2 * cv::countNonZero(labels == static_cast<int>(FrontLabel::BK)) > labels.size().area();
    weights.setTo(1.5, labels != static_cast<int>(isOnPurl ? FrontLabel::BK : FrontLabel::FK));
    // Labelled photographs have next to no tucks and few misses, which would otherwise be unlearnt.
    weights.setTo(2.5, (labels == static_cast<int>(FrontLabel::H)) | (labels == static_cast<int>(FrontLabel::M)));
    weights.setTo(4, labels == static_cast<int>(FrontLabel::T));
    weights.setTo(0, ~isLabelled);
    return weights;
}

/// What the Refiner should make of a photograph of this chart.
cv::Mat1f plainRendering(Chart chart) {
    chart.yarnColours.clear();
    return normalised(planesOf(renderFabric(chart, pixelsPerStitch), chart.size()))[0] / 4;
}

View chartView(const Chart& chart, cv::RNG& random) {
    const cv::Size size(std::min(patchSide, chart.columns()), std::min(patchSide, chart.rows()));
    const Chart piece = cropped(chart, {{random.uniform(0, chart.columns() - size.width + 1),
                                         random.uniform(0, chart.rows() - size.height + 1)},
                                        size});
    View view{{}, Chart({patchSide, patchSide}), cv::Mat1b::zeros(patchSide, patchSide)};
    view.chart.yarnType = chart.yarnType;
    for (int y = 0; y < size.height; ++y) {
        std::copy_n(&piece[{0, y}], size.width, &view.chart[{0, y}]);
    }
    view.isLabelled({{}, size}) = 255;
    return view;
}

} // namespace

Batches::Batches(const TrainingData& data, const TrainingOptions& options, const Progress& progress)
    : options_(options), designs_(data.designs), real_(data.swatches.size()) {
    parallelFor(static_cast<int>(real_.size()), progress, [&](int index) {
        const LabelledSwatch& swatch = data.swatches[index];
        real_[index].chart = swatch.chart;
        if (options.network != Architecture::Completion) {
            real_[index].planes = planesOf(swatch.picture, swatch.chart.size());
        }
    });
    for (const LabelledSwatch& swatch : data.swatches) {
        if (swatch.chart.yarnType == YarnType::Single) {
            designs_.push_back(swatch.chart);
        }
    }
}

LabelledSwatch Batches::generate(cv::RNG random, int side, int margin) const {
    const bool isDrawn = options_.network != Architecture::Completion;
    Chart chart = randomChart({side + 2 * margin, side + 2 * margin}, random, designs_);
    const bool drawsSeveral = random.uniform(0, isDrawn ? 16 : 3) == 0;
    if (options_.yarns == TrainedYarns::Both ? drawsSeveral : options_.yarns == TrainedYarns::Multiple) {
        chart = inSeveralYarns(std::move(chart), random);
    } else {
        chart.yarnColours = {randomYarnColour(random)};
    }
    const cv::Rect area(margin, margin, side, side);
    LabelledSwatch swatch{{}, {}, cropped(chart, area)};
    if (isDrawn) {
        swatch.picture = renderFabric(chart, pixelsPerStitch, randomLook(random, chart.yarnColours[0]), {}, area);
    }
    return swatch;
}

LabelledSwatch Batches::unseenSwatch(int index) const {
    return generate(randomFor(0, Stream::Unseen, index), patchSide, 2);
}

std::vector<const Example*> Batches::chooseExamples(int step, cv::RNG& random) {
    constexpr int usesOfARendering = 4;
    constexpr int window = 600;
    const int generated = real_.empty() ? options_.batch : (options_.batch * options_.renderedPercent + 50) / 100;
    const std::int64_t oldest = std::int64_t{step} * generated / usesOfARendering;
    rendered_.erase(rendered_.begin(), rendered_.lower_bound(oldest));

    std::vector<const Example*> chosen;
    std::vector<std::pair<std::int64_t, Example*>> missing;
    while (std::ssize(chosen) < generated) {
        const auto [entry, isNew] = rendered_.try_emplace(oldest + random.uniform(0, window));
        chosen.push_back(&entry->second);
        if (isNew) {
            missing.emplace_back(entry->first, &entry->second);
        }
    }
    parallelFor(static_cast<int>(missing.size()), {}, [&](int index) {
        const auto [number, example] = missing[index];
        const LabelledSwatch swatch = generate(randomFor(options_.seed, Stream::Renderings, number), patchSide + 2, 1);
        *example = {swatch.picture.empty() ? Planes() : planesOf(swatch.picture, swatch.chart.size()), swatch.chart,
                    true};
    });
    while (std::ssize(chosen) < options_.batch) {
        chosen.push_back(&real_[random.uniform(0, static_cast<int>(real_.size()))]);
    }
    return chosen;
}

tensors::Learn Batches::at(int step) {
    cv::RNG random = randomFor(options_.seed, Stream::Steps, step);
    const bool completes = options_.network == Architecture::Completion;
    tensors::Learn batch;
    for (const Example* example : chooseExamples(step, random)) {
        View view = completes ? chartView(example->chart, random) : randomView(*example, random);
        if (!completes && !example->isRendered && random.uniform(0, 3) == 0) {
            splice(view, randomView(real_[random.uniform(0, static_cast<int>(real_.size()))], random), random);
        }
        const cv::Mat1b labels = labelsOf(view.chart, completes ? LabelSet::Complete : LabelSet::Front);
        appendCells(batch.labels, labels);
        appendCells(batch.cellWeights, cellWeightsOf(labels, view.isLabelled));
        if (completes) {
            appendPlanes(batch.input, completionPlanesOf(view.chart));
            continue;
        }
        appendPlanes(batch.input, view.planes);
        if (options_.network == Architecture::Published) {
            appendPlanes(batch.renderings, std::array{plainRendering(view.chart)});
        } else {
            batch.shiftThresholds.shape = {options_.batch};
            batch.shiftThresholds.values.push_back(example->isRendered ? 1.3F : 1.1F);
        }
    }
    if (!completes) {
        batch.forbiddenPairs = forbiddenPairs();
    }
    return batch;
}

} // namespace pickglass::knitting
