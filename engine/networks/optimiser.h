#pragma once

#include <torch/types.h>

#include <vector>

namespace pickglass::networks {

enum class Descent {
    Adam, ///< At 5e-4, as in the paper.
    /// Inner filters step along their orthogonalised momentum (Jordan et al. 2024), and the rest by Adam. It learns
    /// more from each picture, which counts on a processor.
    Muon,
};

/// LibTorch has no Muon, and keeps its own optimisers' state where a checkpoint cannot list it.
class Optimiser {
public:
    Optimiser(std::vector<torch::Tensor> parameters, Descent descent);

    /// Lowers `loss`. `rate` is a share of the highest learning rate.
    void descend(const torch::Tensor& loss, double rate);

    /// Writing into these tensors restores the optimiser.
    [[nodiscard]] std::vector<torch::Tensor> state() const;

private:
    void stepByAdam(std::size_t index, double rate);
    void stepByMuon(std::size_t index, double rate);

    std::vector<torch::Tensor> parameters_;
    Descent descent_;
    torch::Tensor steps_ = torch::zeros({1});
    std::vector<torch::Tensor> momenta_;
    std::vector<torch::Tensor> variances_;
};

} // namespace pickglass::networks
