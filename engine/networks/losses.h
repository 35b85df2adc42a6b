#pragma once

#include <torch/types.h>

#include <vector>

namespace pickglass::networks {

/// The weighted mean over all cells. See tensors::Learn for `shiftThresholds`, which may be undefined.
torch::Tensor crossEntropyLoss(const torch::Tensor& scores, const torch::Tensor& labels,
                               const torch::Tensor& cellWeights, const torch::Tensor& shiftThresholds);

/// How many forbidden neighbours a cell is expected to have.
torch::Tensor syntaxLoss(const torch::Tensor& scores, const torch::Tensor& forbiddenPairs);

/// The least-squares loss of a discriminator's verdicts.
torch::Tensor verdictLoss(const torch::Tensor& verdicts, double wanted);

/// The squared distance between the Gram matrices of two pictures' features, summed over the layers.
torch::Tensor styleLoss(const std::vector<torch::Tensor>& features, const std::vector<torch::Tensor>& wanted);

} // namespace pickglass::networks
