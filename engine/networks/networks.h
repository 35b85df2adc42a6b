#pragma once

#include "engine/tensors/messages.h"

#include <torch/nn/module.h>

#include <memory>
#include <vector>

/// Each network's one definition, for training and for use. A model file holds the weights in the order in which the
/// layers are registered, so a changed network needs a new Architecture.
namespace pickglass::networks {

struct Reading {
    torch::Tensor scores;  ///< Batch, class, row, column, before the softmax.
    torch::Tensor refined; ///< The Refiner's picture, where there is one.
};

class Labeller : public torch::nn::Module {
public:
    /// Takes any number of stitches.
    virtual Reading forward(const torch::Tensor& input) = 0;
};

std::shared_ptr<Labeller> makeLabeller(tensors::Architecture architecture);

/// Judges whether a picture is a true rendering of the labels.
class Discriminator : public torch::nn::Module {
public:
    /// The features of each layer. The last is the verdict on each patch.
    virtual std::vector<torch::Tensor> forward(const torch::Tensor& picture, const torch::Tensor& labels) = 0;
};

std::shared_ptr<Discriminator> makeDiscriminator();

} // namespace pickglass::networks
