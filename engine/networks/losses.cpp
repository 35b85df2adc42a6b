#include "engine/networks/losses.h"

namespace pickglass::networks {
namespace {

using torch::Tensor;

/// The nine ways of laying a batch of charts within one cell of its place: batch, way, row, column.
Tensor nineShifts(const Tensor& charts) {
    const Tensor padded = torch::replication_pad2d(charts.unsqueeze(1), {1, 1, 1, 1});
    return torch::im2col(padded, {3, 3}, {1, 1}, {0, 0}, {1, 1}).view({-1, 9, charts.size(1), charts.size(2)});
}

Tensor gramMatrices(const Tensor& features) {
    const Tensor flat = features.flatten(2);
    return flat.bmm(flat.transpose(1, 2)) / flat.size(2);
}

} // namespace

Tensor crossEntropyLoss(const Tensor& scores, const Tensor& labels, const Tensor& cellWeights,
                        const Tensor& shiftThresholds) {
    const Tensor surprise = -scores.contiguous().log_softmax(1);
    const auto sums = [&](const Tensor& ways, const Tensor& weights) {
        return (surprise.gather(1, ways.to(torch::kLong)) * weights).sum({2, 3});
    };
    if (!shiftThresholds.defined()) {
        return sums(labels.unsqueeze(1), cellWeights.unsqueeze(1)).sum() / cellWeights.sum();
    }
    constexpr int unshifted = 4;
    const Tensor weights = nineShifts(cellWeights);
    const Tensor losses = sums(nineShifts(labels), weights);
    const Tensor handicapped = losses.detach() / weights.sum({2, 3});
    handicapped.select(1, unshifted).div_(shiftThresholds);
    return losses.gather(1, handicapped.argmin(1, true)).sum() / cellWeights.sum();
}

Tensor syntaxLoss(const Tensor& scores, const Tensor& forbiddenPairs) {
    const Tensor probabilities = scores.contiguous().softmax(1);
    return (probabilities * torch::conv2d(probabilities, forbiddenPairs, {}, 1, 1)).sum(1).mean();
}

Tensor verdictLoss(const Tensor& verdicts, double wanted) {
    return (verdicts - wanted).square().mean();
}

Tensor styleLoss(const std::vector<Tensor>& features, const std::vector<Tensor>& wanted) {
    Tensor loss = torch::zeros({});
    for (std::size_t layer = 0; layer < features.size(); ++layer) {
        loss = loss + (gramMatrices(features[layer]) - gramMatrices(wanted[layer].detach())).square().mean();
    }
    return loss;
}

} // namespace pickglass::networks
