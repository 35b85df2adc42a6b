#include "engine/pilling/published/classifiers/perceptron.h"

#include "engine/pilling/published/feature_space.h"
#include "engine/texture/product_kernels.h"

#include <opencv2/core.hpp>

#include <numeric>

namespace pickglass::pilling {
namespace {

constexpr int hiddenNodes = 200;
constexpr double learningRate = 0.1;
constexpr double momentum = 0.8;
constexpr int mostEpochs = 250;
constexpr int batchSize = 12;
constexpr double inputGain = 2; // With the paper's weights in ±1, this spans the sigmoid without saturating it.

cv::Mat1f sigmoid(const cv::Mat& sums) {
    cv::Mat1f odds;
    cv::exp(cv::max(cv::min(-sums, 30), -30), odds);
    return cv::Mat1f(1 / (1 + odds));
}

/// `rows` times the transpose of `others`.
cv::Mat1f productsOf(const cv::Mat1f& rows, const cv::Mat1f& others) {
    cv::Mat1d sums = cv::Mat1d::zeros(rows.rows, others.rows);
    addProducts(rows, others, sums);
    return cv::Mat1f(cv::Mat(sums));
}

/// Gradient descent with momentum. Every step adds multiples of training rows to the hidden weights, so only those
/// multiples are kept: the same arithmetic, on as many numbers as there are rows rather than features.
class Descent {
public:
    Descent(const TrainingSet& set, const Perceptron& start)
        : set_(set), start_(start.hidden),
          startingSums_(productsOf(set.rows, start.hidden) + cv::repeat(start.biases, set.rows.rows, 1)),
          biases_(start.biases), multiples_(hiddenNodes, set.rows.rows, 0.0F), multipleSpeeds_(multiples_.clone()),
          output_(start.output), outputSpeeds_(output_.size(), 0.0F) {}

    /// Returns the squared error before the step.
    double step(const cv::Mat1i& batch) {
        cv::Mat1f likeness(batch.rows, set_.gram.cols);
        cv::Mat1f sums(batch.rows, hiddenNodes);
        cv::Mat1f targets(batch.rows, set_.classCount, 0.0F);
        for (int index = 0; index < batch.rows; ++index) {
            set_.gram.row(batch(index)).copyTo(likeness.row(index));
            startingSums_.row(batch(index)).copyTo(sums.row(index));
            targets(index, set_.classes[batch(index)]) = 1;
        }
        const cv::Mat1f hidden = sigmoid(sums + productsOf(likeness, multiples_));
        const cv::Mat1f outputs = sigmoid(productsOf(hidden, output_));
        const cv::Mat1f errors(targets - outputs);
        // The slope of the cross-entropy. That of the squared error vanishes at outputs that start saturated.
        const cv::Mat1f blame(productsOf(errors, cv::Mat1f(output_.t())).mul(hidden.mul(1 - hidden)));

        const double rate = learningRate / batch.rows;
        outputSpeeds_ = momentum * outputSpeeds_ + rate * productsOf(cv::Mat1f(errors.t()), cv::Mat1f(hidden.t()));
        output_ += outputSpeeds_;
        multipleSpeeds_ *= momentum;
        for (int index = 0; index < batch.rows; ++index) {
            for (int node = 0; node < hiddenNodes; ++node) {
                multipleSpeeds_(node, batch(index)) +=
                    static_cast<float>(rate * inputGain * inputGain) * blame(index, node);
            }
        }
        multiples_ += multipleSpeeds_;
        return errors.dot(errors);
    }

    /// Speeds that have all but died away would become denormal numbers, which are slow.
    void dropFaintSpeeds() { multipleSpeeds_.setTo(0, cv::abs(multipleSpeeds_) < 1e-12); }

    [[nodiscard]] Perceptron result() const {
        return {cv::Mat1f(start_ + combineRows(multiples_, set_.rows)), biases_, output_};
    }

private:
    const TrainingSet& set_;
    cv::Mat1f start_;
    cv::Mat1f startingSums_;
    cv::Mat1f biases_;
    cv::Mat1f multiples_;
    cv::Mat1f multipleSpeeds_;
    cv::Mat1f output_;
    cv::Mat1f outputSpeeds_;
};

} // namespace

Perceptron Perceptron::fit(const TrainingSet& set, int seed, const Progress& progress) {
    cv::RNG random(seed);
    Perceptron start{cv::Mat1f(hiddenNodes, set.rows.cols), cv::Mat1f(1, hiddenNodes),
                     cv::Mat1f(set.classCount, hiddenNodes)};
    random.fill(start.biases, cv::RNG::UNIFORM, -inputGain, inputGain);
    random.fill(start.hidden, cv::RNG::UNIFORM, -inputGain, inputGain);
    random.fill(start.output, cv::RNG::UNIFORM, -1, 1);
    Descent descent(set, start);
    cv::Mat1i order(set.rows.rows, 1);
    std::iota(order.begin(), order.end(), 0);
    constexpr double errorOfPerfectFit = 1e-3;
    double meanError = 1;
    for (int epoch = 0; epoch < mostEpochs && meanError > errorOfPerfectFit; ++epoch) {
        cv::randShuffle(order, 1, &random);
        meanError = 0;
        for (int first = 0; first < order.rows; first += batchSize) {
            progress.throwIfCancelled();
            meanError += descent.step(order.rowRange(first, std::min(order.rows, first + batchSize))) / order.rows;
            if (first % (100 * batchSize) == 0) {
                descent.dropFaintSpeeds();
            }
        }
        progress.advance(1.0 / mostEpochs);
    }
    return descent.result();
}

Supports Perceptron::supports(const cv::Mat1f& row) const {
    const cv::Mat1f outputs = sigmoid(productsWith(sigmoid(productsWith(row, hidden) + biases), output));
    return {outputs.begin(), outputs.end()};
}

} // namespace pickglass::pilling
