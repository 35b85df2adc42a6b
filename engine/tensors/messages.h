#pragma once

#include <cstdint>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

/// What the programs and the helper process that holds LibTorch say to each other. Nothing here may use Qt: Debian's
/// LibTorch loads Qt 5. It must also be C++17, as LibTorch is.
namespace pickglass::tensors {

struct FloatArray {
    std::vector<std::int64_t> shape;
    std::vector<float> values; ///< The last dimension runs fastest.

    auto members() { return std::tie(shape, values); }
};
using FloatArrays = std::vector<FloatArray>;

/// The numbers are stored in model files.
enum class Architecture : std::int32_t {
    Compact = 0,    ///< Photograph to front labels in one small network.
    Published = 1,  ///< The same by the paper's Refiner and Img2prog, which learn against a discriminator.
    Completion = 2, ///< Front labels to complete labels, by the paper's residual network.
};

constexpr int pixelsPerStitch = 8;
constexpr int picturePlanes = 2;
constexpr int frontClasses = 14;
constexpr int completeClasses = 34;
constexpr int completionPlanes = frontClasses + 1; ///< One for each label, and one that says "several yarns".

/// Puts a network into a slot. Without weights it starts from the seed.
struct Open {
    std::int32_t slot = 0;
    Architecture architecture = Architecture::Compact;
    std::int32_t seed = 0;
    FloatArrays weights;
    FloatArrays trainingState; ///< The optimisers and the discriminator, when a training is resumed.

    auto members() { return std::tie(slot, architecture, seed, weights, trainingState); }
};

/// Is answered by each class's probability: batch, class, row, column.
struct Infer {
    std::int32_t slot = 0;
    FloatArray input; ///< Batch, plane, row, column.

    auto members() { return std::tie(slot, input); }
};

/// One step of training. Is answered by the losses.
struct Learn {
    std::int32_t slot = 0;
    float rate = 0; ///< As a share of the architecture's highest learning rate.
    FloatArray input;
    FloatArray labels;      ///< Batch, row, column.
    FloatArray cellWeights; ///< Likewise.
    /// For each picture, how many times lower the loss must be for its labels to count as lying one cell off.
    /// Empty takes all labels as they lie.
    FloatArray shiftThresholds;
    FloatArray renderings; ///< What the Refiner should make of the input. Only for Published.
    FloatArray
        forbiddenPairs; ///< Label, its neighbour's label, 3 x 3 places: 1 where the syntax forbids it. May be empty.

    auto members() {
        return std::tie(slot, rate, input, labels, cellWeights, shiftThresholds, renderings, forbiddenPairs);
    }
};

/// Is answered by the weights and the training state.
struct Export {
    std::int32_t slot = 0;

    auto members() { return std::tie(slot); }
};

using Request = std::variant<Open, Infer, Learn, Export>;

/// Before their weights in the total. Those that an architecture lacks are 0.
struct Losses {
    float crossEntropy = 0;
    float syntax = 0;
    float adversarial = 0;
    float style = 0;
    float discriminator = 0;

    auto members() { return std::tie(crossEntropy, syntax, adversarial, style, discriminator); }
};

struct Reply {
    std::string failure; ///< Empty if all went well.
    FloatArray probabilities;
    Losses losses;
    FloatArrays weights;
    FloatArrays trainingState;

    auto members() { return std::tie(failure, probabilities, losses, weights, trainingState); }
};

} // namespace pickglass::tensors
