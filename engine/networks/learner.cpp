#include "engine/networks/learner.h"

#include "engine/networks/losses.h"

#include <torch/utils.h>

#include <algorithm>
#include <stdexcept>

namespace pickglass::networks {
namespace {

// The paper's weights in the total loss.
constexpr double crossEntropyWeight = 3;
constexpr double syntaxWeight = 0.1;
constexpr double adversarialWeight = 0.2;
constexpr double styleWeight = 0.1;

/// Shares the values. An empty tensor gives an undefined one.
torch::Tensor viewOf(tensors::FloatArray& tensor) {
    if (tensor.values.empty()) {
        return {};
    }
    return torch::from_blob(tensor.values.data(), {static_cast<std::int64_t>(tensor.values.size())}).view(tensor.shape);
}

tensors::FloatArray copyOf(const torch::Tensor& tensor) {
    const torch::Tensor plain = tensor.detach().to(torch::kFloat).contiguous();
    return {plain.sizes().vec(), {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()}};
}

tensors::FloatArrays copiesOf(const std::vector<torch::Tensor>& all) {
    tensors::FloatArrays copies;
    for (const torch::Tensor& tensor : all) {
        copies.push_back(copyOf(tensor));
    }
    return copies;
}

void restore(const std::vector<torch::Tensor>& all, tensors::FloatArrays& stored) {
    if (!std::equal(all.begin(), all.end(), stored.begin(), stored.end(),
                    [](const auto& a, const auto& b) { return a.sizes().vec() == b.shape; })) {
        throw std::runtime_error("the weights do not fit the network");
    }
    const torch::NoGradGuard noGradients;
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].copy_(viewOf(stored[index]));
    }
}

std::vector<torch::Tensor> weightsOf(const torch::nn::Module& network) {
    std::vector<torch::Tensor> all = network.parameters();
    for (const torch::Tensor& buffer : network.buffers()) {
        if (buffer.defined() && buffer.is_floating_point()) {
            all.push_back(buffer);
        }
    }
    return all;
}

/// oneDNN would otherwise reorder each filter at each use.
void putChannelsLast(const torch::nn::Module& network) {
    for (const torch::Tensor& parameter : network.parameters()) {
        if (parameter.dim() == 4) {
            parameter.set_data(parameter.detach().contiguous(torch::MemoryFormat::ChannelsLast));
        }
    }
}

} // namespace

Learner::Learner(tensors::Open& request) : architecture_(request.architecture) {
    torch::manual_seed(request.seed);
    labeller_ = makeLabeller(architecture_);
    putChannelsLast(*labeller_);
    if (!request.weights.empty()) {
        restore(weightsOf(*labeller_), request.weights);
    }
    if (!request.trainingState.empty()) {
        prepareToLearn();
        restore(stateOfTraining(), request.trainingState);
    }
}

void Learner::prepareToLearn() {
    const bool isPublished = architecture_ == tensors::Architecture::Published;
    optimiser_.emplace(labeller_->parameters(), isPublished ? Descent::Adam : Descent::Muon);
    if (isPublished) {
        discriminator_ = makeDiscriminator();
        discriminatorOptimiser_.emplace(discriminator_->parameters(), Descent::Adam);
    }
}

tensors::FloatArray Learner::infer(tensors::FloatArray& input) {
    const torch::NoGradGuard noGradients;
    labeller_->eval();
    return copyOf(labeller_->forward(viewOf(input)).scores.contiguous().softmax(1));
}

tensors::Losses Learner::learn(tensors::Learn& batch) {
    if (!optimiser_) {
        prepareToLearn();
    }
    labeller_->train();
    const Reading reading = labeller_->forward(viewOf(batch.input));
    const torch::Tensor crossEntropy = crossEntropyLoss(reading.scores, viewOf(batch.labels), viewOf(batch.cellWeights),
                                                        viewOf(batch.shiftThresholds));
    tensors::Losses losses{crossEntropy.item<float>()};
    torch::Tensor total = crossEntropyWeight * crossEntropy;
    if (!batch.forbiddenPairs.values.empty()) {
        const torch::Tensor syntax = syntaxLoss(reading.scores, viewOf(batch.forbiddenPairs));
        losses.syntax = syntax.item<float>();
        total = total + syntaxWeight * syntax;
    }
    if (discriminator_) {
        total = total + contest(reading.refined, batch, losses);
    }
    optimiser_->descend(total, batch.rate);
    return losses;
}

torch::Tensor Learner::contest(const torch::Tensor& refined, tensors::Learn& batch, tensors::Losses& losses) {
    const torch::Tensor labels = viewOf(batch.labels).to(torch::kLong);
    std::vector<torch::Tensor> ofRendering = discriminator_->forward(viewOf(batch.renderings), labels);
    const torch::Tensor ownLoss =
        verdictLoss(ofRendering.back(), 1) + verdictLoss(discriminator_->forward(refined.detach(), labels).back(), 0);
    discriminatorOptimiser_->descend(ownLoss, batch.rate);

    std::vector<torch::Tensor> ofRefined = discriminator_->forward(refined, labels);
    const torch::Tensor adversarial = verdictLoss(ofRefined.back(), 1);
    ofRefined.pop_back();
    const torch::Tensor style = styleLoss(ofRefined, ofRendering);
    losses.discriminator = ownLoss.item<float>();
    losses.adversarial = adversarial.item<float>();
    losses.style = style.item<float>();
    return adversarialWeight * adversarial + styleWeight * style;
}

tensors::FloatArrays Learner::weights() const {
    return copiesOf(weightsOf(*labeller_));
}

tensors::FloatArrays Learner::trainingState() const {
    return optimiser_ ? copiesOf(stateOfTraining()) : tensors::FloatArrays();
}

std::vector<torch::Tensor> Learner::stateOfTraining() const {
    std::vector<torch::Tensor> all = optimiser_->state();
    if (discriminator_) {
        for (const auto& part : {weightsOf(*discriminator_), discriminatorOptimiser_->state()}) {
            all.insert(all.end(), part.begin(), part.end());
        }
    }
    return all;
}

} // namespace pickglass::networks
