#pragma once

#include "engine/networks/networks.h"
#include "engine/networks/optimiser.h"
#include "engine/tensors/messages.h"

#include <memory>
#include <optional>
#include <vector>

namespace pickglass::networks {

/// One network, in use or in training.
class Learner {
public:
    /// Throws if the weights are not this architecture's.
    explicit Learner(tensors::Open& request);

    tensors::FloatArray infer(tensors::FloatArray& input);
    tensors::Losses learn(tensors::Learn& batch);

    [[nodiscard]] tensors::FloatArrays weights() const;
    [[nodiscard]] tensors::FloatArrays trainingState() const;

private:
    void prepareToLearn();
    [[nodiscard]] std::vector<torch::Tensor> stateOfTraining() const;
    /// Trains the discriminator, and gives the losses that it sets the Refiner.
    torch::Tensor contest(const torch::Tensor& refined, tensors::Learn& batch, tensors::Losses& losses);

    tensors::Architecture architecture_;
    std::shared_ptr<Labeller> labeller_;
    std::optional<Optimiser> optimiser_;
    std::shared_ptr<Discriminator> discriminator_;
    std::optional<Optimiser> discriminatorOptimiser_;
};

} // namespace pickglass::networks
