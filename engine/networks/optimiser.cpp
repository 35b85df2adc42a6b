#include "engine/networks/optimiser.h"

#include <torch/utils.h>

#include <cmath>
#include <utility>

namespace pickglass::networks {
namespace {

using torch::Tensor;

/// Brings all singular values near 1, by the Newton-Schulz iteration with Muon's coefficients.
Tensor orthogonalised(const Tensor& matrix) {
    Tensor x = matrix / (matrix.norm() + 1e-12);
    for (int round = 0; round < 4; ++round) {
        const Tensor gram = x.mm(x.t());
        x = torch::addmm(x, torch::addmm(gram, gram, gram, -4.775, 2.0315), x, 3.4445);
    }
    return x;
}

} // namespace

Optimiser::Optimiser(std::vector<Tensor> parameters, Descent descent)
    : parameters_(std::move(parameters)), descent_(descent) {
    for (const Tensor& parameter : parameters_) {
        momenta_.push_back(torch::zeros_like(parameter));
        variances_.push_back(torch::zeros_like(parameter));
    }
}

void Optimiser::descend(const Tensor& loss, double rate) {
    for (Tensor& parameter : parameters_) {
        parameter.mutable_grad().reset();
    }
    loss.backward({}, {}, false, parameters_);
    const torch::NoGradGuard noGradients;
    steps_ += 1;
    for (std::size_t index = 0; index < parameters_.size(); ++index) {
        if (descent_ == Descent::Adam) {
            stepByAdam(index, 5e-4 * rate);
        } else if (parameters_[index].dim() == 4 && parameters_[index].size(3) > 1) {
            stepByMuon(index, 0.012 * rate);
        } else {
            stepByAdam(index, 3e-3 * rate);
        }
    }
}

void Optimiser::stepByAdam(std::size_t index, double rate) {
    constexpr double momentumKept = 0.9;
    constexpr double varianceKept = 0.99;
    const Tensor& gradient = parameters_[index].grad();
    const auto steps = steps_.item<double>();
    momenta_[index].lerp_(gradient, 1 - momentumKept);
    variances_[index].lerp_(gradient.square(), 1 - varianceKept);
    const Tensor deviation = (variances_[index] / (1 - std::pow(varianceKept, steps))).sqrt_().add_(1e-8);
    parameters_[index].addcdiv_(momenta_[index], deviation, -rate / (1 - std::pow(momentumKept, steps)));
}

void Optimiser::stepByMuon(std::size_t index, double rate) {
    constexpr double momentumKept = 0.9;
    constexpr double weightDecay = 0.03;
    const Tensor& filters = parameters_[index];
    momenta_[index].lerp_(filters.grad(), 1 - momentumKept);
    const Tensor direction = orthogonalised(filters.grad().lerp(momenta_[index], momentumKept).flatten(1));
    filters.mul_(1 - rate * weightDecay).add_(direction.view(filters.sizes()), -rate);
}

std::vector<Tensor> Optimiser::state() const {
    std::vector<Tensor> all = momenta_;
    all.insert(all.end(), variances_.begin(), variances_.end());
    all.push_back(steps_);
    return all;
}

} // namespace pickglass::networks
