#include "engine/networks/networks.h"

#include <torch/nn/modules/batchnorm.h>
#include <torch/nn/modules/conv.h>
#include <torch/nn/modules/embedding.h>
#include <torch/nn/modules/normalization.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace pickglass::networks {
namespace {

namespace nn = torch::nn;
using torch::Tensor;
using Layer = std::function<Tensor(const Tensor&)>;

enum class Norm { Batch, Instance };

struct Kernel {
    int size = 3;
    int stride = 1;
    int dilation = 1;
};

/// Makes layers, and registers their weights with the network that they belong to.
class Layers {
public:
    Layers(nn::Module& owner, Norm norm) : owner_(owner), norm_(norm) {}

    Layer convolution(int inputs, int outputs, Kernel kernel, bool withBias = true) {
        const int padding = (kernel.dilation * (kernel.size - 1) + 2 - kernel.stride) / 2;
        return add(nn::Conv2d(nn::Conv2dOptions(inputs, outputs, kernel.size)
                                  .stride(kernel.stride)
                                  .dilation(kernel.dilation)
                                  .padding(padding)
                                  .bias(withBias)));
    }

    Layer normalised(int inputs, int outputs, Kernel kernel = {}) {
        const Layer filter = convolution(inputs, outputs, kernel, false);
        const Layer norm = norm_ == Norm::Batch ? add(nn::BatchNorm2d(outputs))
                                                : add(nn::GroupNorm(outputs, outputs)); // A group for each channel.
        return chain({filter, norm});
    }

    Layer rectified(int inputs, int outputs, Kernel kernel = {}) {
        return [inner = normalised(inputs, outputs, kernel)](const Tensor& x) { return inner(x).relu_(); };
    }

    Layer residual(int inputs, int outputs) {
        const Layer body = chain({rectified(inputs, outputs), normalised(outputs, outputs)});
        const Layer shortcut = inputs == outputs ? chain({}) : normalised(inputs, outputs, {1});
        return [=](const Tensor& x) { return body(x).add_(shortcut(x)).relu_(); };
    }

    Layer residuals(int channels, int count) {
        std::vector<Layer> blocks;
        for (int block = 0; block < count; ++block) {
            blocks.push_back(residual(channels, channels));
        }
        return chain(blocks);
    }

    static Layer chain(const std::vector<Layer>& layers) {
        return [layers](Tensor x) {
            for (const Layer& layer : layers) {
                x = layer(x);
            }
            return x;
        };
    }

    template <class Holder>
    Layer add(Holder module) {
        owner_.register_module(std::to_string(owner_.children().size()), module);
        return [inner = module.ptr()](const Tensor& x) { return inner->forward(x); };
    }

private:
    nn::Module& owner_;
    Norm norm_;
};

Tensor enlarged(const Tensor& x, int times) {
    return torch::upsample_nearest2d(x, {x.size(2) * times, x.size(3) * times});
}

Tensor smoothlyDoubled(const Tensor& x) {
    return torch::upsample_bilinear2d(x, {x.size(2) * 2, x.size(3) * 2}, false);
}

/// Runs `work` on the input filled up to whole steps of the coarsest map, and cuts its answer back.
Tensor onWholeSteps(const Tensor& input, int step, int pixelsPerCell, const Layer& work) {
    const auto lacking = [&](int dimension) { return (step - input.size(dimension) % step) % step; };
    const Tensor filled = torch::constant_pad_nd(input, {0, lacking(3), 0, lacking(2)});
    return work(filled.contiguous(torch::MemoryFormat::ChannelsLast))
        .narrow(2, 0, input.size(2) / pixelsPerCell)
        .narrow(3, 0, input.size(3) / pixelsPerCell);
}

/// Spends its work at one place a stitch, and sees the pattern round a stitch through a branch of half that size.
class Compact : public Labeller {
public:
    Reading forward(const Tensor& input) override {
        return {onWholeSteps(input, 2 * tensors::pixelsPerStitch, tensors::pixelsPerStitch,
                             [this](const Tensor& picture) {
                                 const Tensor stitches = stitches_(picture);
                                 return head_(stitches + enlarged(context_(stitches), 2));
                             }),
                {}};
    }

private:
    Layers make_{*this, Norm::Batch};
    Layer stitches_ = Layers::chain({make_.rectified(tensors::picturePlanes, 32, {8, 4}), make_.rectified(32, 32),
                                     make_.rectified(32, 48, {4, 2}), make_.residuals(48, 1)});
    Layer context_ =
        Layers::chain({make_.rectified(48, 96, {4, 2}), make_.residuals(96, 2), make_.normalised(96, 48, {1})});
    Layer head_ = Layers::chain({make_.residuals(48, 2), make_.convolution(48, tensors::frontClasses, {1})});
};

/// Six residual blocks, joined with their own input.
Layer trunk(Layers& make) {
    return [blocks = make.residuals(64, 6)](const Tensor& x) { return torch::cat({x, blocks(x)}, 1); };
}

Layer refiner(Layers& make) {
    return Layers::chain({make.rectified(tensors::picturePlanes, 64, {3, 2}), make.rectified(64, 64, {3, 2}),
                          trunk(make), smoothlyDoubled, make.rectified(128, 64), smoothlyDoubled,
                          make.rectified(64, 64), make.convolution(64, 1, {1}), torch::tanh});
}

Layer img2prog(Layers& make) {
    const Layer toHalf = make.rectified(1, 64, {3, 2});
    const Layer toQuarter = make.rectified(64, 64, {3, 2});
    const Layer toEighth = make.rectified(64, 64, {3, 2});
    const Layer fromHalf = make.convolution(16 * 64, 64, {1});
    const Layer fromQuarter = make.convolution(4 * 64, 64, {1});
    const Layer head = Layers::chain({make.rectified(192, 64), trunk(make), make.rectified(128, 64),
                                      make.convolution(64, tensors::frontClasses, {1})});
    return [=](const Tensor& rendering) {
        const Tensor half = toHalf(rendering);
        const Tensor quarter = toQuarter(half);
        return head(torch::cat({fromHalf(torch::pixel_unshuffle(half, 4)),
                                fromQuarter(torch::pixel_unshuffle(quarter, 2)), toEighth(quarter)},
                               1));
    };
}

class Published : public Labeller {
public:
    Reading forward(const Tensor& input) override {
        const Tensor refined = refiner_(input.contiguous(torch::MemoryFormat::ChannelsLast));
        return {img2prog_(refined), refined};
    }

private:
    Layers make_{*this, Norm::Instance};
    Layer refiner_ = refiner(make_);
    Layer img2prog_ = img2prog(make_);
};

class Completion : public Labeller {
public:
    Reading forward(const Tensor& input) override {
        return {onWholeSteps(input, 4, 1,
                             [this](const Tensor& labels) {
                                 const Tensor fine = fine_(labels);
                                 const Tensor middle = middle_(torch::max_pool2d(fine, 2));
                                 const Tensor coarse = coarse_(torch::max_pool2d(middle, 2));
                                 const Tensor up = upToMiddle_(torch::cat({enlarged(coarse, 2), middle}, 1));
                                 return upToFine_(torch::cat({enlarged(up, 2), fine}, 1));
                             }),
                {}};
    }

private:
    Layers make_{*this, Norm::Batch};
    Layer fine_ = Layers::chain({make_.rectified(tensors::completionPlanes, 32), make_.residual(32, 32)});
    Layer middle_ = make_.residual(32, 64);
    Layer coarse_ = Layers::chain({make_.residual(64, 128), make_.rectified(128, 128, {3, 1, 2})});
    Layer upToMiddle_ = make_.residual(128 + 64, 64);
    Layer upToFine_ =
        Layers::chain({make_.residual(64 + 32, 32), make_.convolution(32, tensors::completeClasses, {1})});
};

class PatchDiscriminator : public Discriminator {
public:
    std::vector<Tensor> forward(const Tensor& picture, const Tensor& labels) override {
        Tensor x = torch::cat({picture, enlarged(embed_(labels).permute({0, 3, 1, 2}), tensors::pixelsPerStitch)}, 1);
        std::vector<Tensor> features;
        for (const Layer& layer : body_) {
            x = features.emplace_back(torch::leaky_relu(layer(x), 0.2));
        }
        features.push_back(verdict_(x));
        return features;
    }

private:
    static constexpr int embedded = 4;
    Layers make_{*this, Norm::Instance};
    Layer embed_ = make_.add(nn::Embedding(tensors::frontClasses, embedded));
    std::vector<Layer> body_{make_.convolution(1 + embedded, 64, {3, 2}), make_.normalised(64, 128, {3, 2}),
                             make_.normalised(128, 256, {3, 2}), make_.normalised(256, 512)};
    Layer verdict_ = make_.convolution(512, 1, {});
};

} // namespace

std::shared_ptr<Labeller> makeLabeller(tensors::Architecture architecture) {
    switch (architecture) {
    case tensors::Architecture::Compact:
        return std::make_shared<Compact>();
    case tensors::Architecture::Published:
        return std::make_shared<Published>();
    case tensors::Architecture::Completion:
        return std::make_shared<Completion>();
    }
    throw std::runtime_error("unknown architecture");
}

std::shared_ptr<Discriminator> makeDiscriminator() {
    return std::make_shared<PatchDiscriminator>();
}

} // namespace pickglass::networks
