#pragma once

#include "engine/pilling/published/classifiers/neighbours.h"
#include "engine/pilling/published/classifiers/perceptron.h"
#include "engine/pilling/published/classifiers/svm.h"
#include "engine/pilling/published/feature_space.h"

namespace pickglass::pilling {

/// Model files store these by number. The first four are in the order of Kernel.
enum class ClassifierKind { LinearSvm, PolynomialSvm, RbfSvm, SigmoidSvm, Network, Knn, EnhancedKnn, Fusion };

struct ClassifierOptions {
    ClassifierKind kind = ClassifierKind::LinearSvm;
    double cost = 10;
    int neighbours = 2;
    int seed = 1;

    [[nodiscard]] bool usesSvm() const { return kind <= ClassifierKind::SigmoidSvm || kind == ClassifierKind::Fusion; }
    [[nodiscard]] bool usesNetwork() const { return kind == ClassifierKind::Network || kind == ClassifierKind::Fusion; }
    [[nodiscard]] bool usesNeighbours() const { return kind >= ClassifierKind::Knn; }
};

/// Any of the paper's classifiers, or the linear SVM, the network and both k-NNs fused.
struct Classifier {
    struct Answer {
        int label = 0;
        bool isUnfamiliar = false; ///< The row lies far beyond all that were trained on.
    };

    ClassifierKind kind = ClassifierKind::LinearSvm;
    cv::Mat1i labels; ///< Of the classes.
    FeatureSpace space;
    double reach = 0; ///< Of the training rows in that space.
    Svm svm;
    Perceptron perceptron;
    Neighbours neighbours;
    cv::Mat1f densities;

    /// Takes over `rows`. There must be two different labels or more.
    static Classifier fit(cv::Mat1f rows, const std::vector<int>& labels, const ClassifierOptions& options,
                          const Progress& progress);
    [[nodiscard]] Answer classify(const cv::Mat1f& features) const;
};

} // namespace pickglass::pilling
