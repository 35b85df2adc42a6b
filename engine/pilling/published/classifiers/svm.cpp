#include "engine/pilling/published/classifiers/svm.h"

#include "engine/core/parallel.h"
#include "engine/pilling/published/feature_space.h"

#include <dlib/svm/svm_c_trainer.h>
#include <opencv2/core.hpp>

namespace pickglass::pilling {
namespace {

double kernelValue(Kernel kernel, double product, double oneSquared, double otherSquared) {
    constexpr double gamma = 0.5;
    switch (kernel) {
    case Kernel::Polynomial:
        return std::pow(product + 1, 3);
    case Kernel::Rbf:
        return std::exp(-gamma * (oneSquared + otherSquared - 2 * product));
    case Kernel::Sigmoid:
        return std::tanh(gamma * product + gamma);
    case Kernel::Linear:
        break;
    }
    return product;
}

/// dlib's idea of a kernel. Its samples are row numbers, so that each product is computed once for all pairs.
struct GramKernel {
    // NOLINTBEGIN(readability-identifier-naming): dlib's names
    using scalar_type = double;
    using sample_type = int;
    using mem_manager_type = dlib::default_memory_manager;
    // NOLINTEND(readability-identifier-naming)

    Kernel kernel = Kernel::Linear;
    const cv::Mat1f* gram = nullptr;

    double operator()(int one, int other) const {
        return kernelValue(kernel, (*gram)(one, other), (*gram)(one, one), (*gram)(other, other));
    }
    bool operator==(const GramKernel&) const = default;
};

std::vector<std::pair<int, int>> pairsAmong(int classCount) {
    std::vector<std::pair<int, int>> pairs;
    for (int one = 0; one < classCount; ++one) {
        for (int other = one + 1; other < classCount; ++other) {
            pairs.emplace_back(one, other);
        }
    }
    return pairs;
}

} // namespace

Svm Svm::fit(const TrainingSet& set, Kernel kernel, double cost, const Progress& progress) {
    const std::vector<std::pair<int, int>> pairs = pairsAmong(set.classCount);
    const auto pairCount = static_cast<int>(pairs.size());
    cv::Mat1f weights = cv::Mat1f::zeros(pairCount, set.rows.rows);
    Svm svm{.kernel = kernel, .biases = cv::Mat1f(1, pairCount)};
    parallelFor(pairCount, progress, [&](int pair) {
        std::vector<int> samples;
        std::vector<double> signs;
        for (int row = 0; row < set.rows.rows; ++row) {
            if (set.classes[row] == pairs[pair].first || set.classes[row] == pairs[pair].second) {
                samples.push_back(row);
                signs.push_back(set.classes[row] == pairs[pair].first ? 1 : -1);
            }
        }
        const auto decision = dlib::svm_c_trainer<GramKernel>({kernel, &set.gram}, cost).train(samples, signs);
        for (long index = 0; index < decision.alpha.size(); ++index) {
            weights(pair, decision.basis_vectors(index)) = static_cast<float>(decision.alpha(index));
        }
        svm.biases(pair) = static_cast<float>(-decision.b);
    });
    if (kernel == Kernel::Linear) {
        svm.vectors = combineRows(weights, set.rows);
        svm.weights = cv::Mat1f::eye(pairCount, pairCount);
        return svm;
    }
    for (int row = 0; row < set.rows.rows; ++row) {
        if (cv::countNonZero(weights.col(row)) > 0) {
            svm.vectors.push_back(set.rows.row(row));
            svm.weights.push_back(cv::Mat(weights.col(row).t()));
        }
    }
    svm.weights = svm.weights.t();
    return svm;
}

Supports Svm::supports(const cv::Mat1f& row, int classCount) const {
    cv::Mat1f likeness = productsWith(row, vectors);
    if (kernel != Kernel::Linear) {
        const double ownSquared = row.dot(row);
        for (int index = 0; index < vectors.rows; ++index) {
            likeness(index) = static_cast<float>(
                kernelValue(kernel, likeness(index), ownSquared, vectors.row(index).dot(vectors.row(index))));
        }
    }
    const cv::Mat1f decisions(productsWith(likeness, weights) + biases);
    // A class is as strong as in its hardest contest, so one that wins them all comes first.
    Supports supports(classCount, 1);
    for (int pair = 0; const auto& [one, other] : pairsAmong(classCount)) {
        const float share = 0.5F + 0.5F * std::tanh(decisions(pair++));
        supports[one] = std::min(supports[one], share);
        supports[other] = std::min(supports[other], 1 - share);
    }
    return supports;
}

} // namespace pickglass::pilling
