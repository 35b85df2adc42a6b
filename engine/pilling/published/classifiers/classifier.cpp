#include "engine/pilling/published/classifiers/classifier.h"

#include "engine/pilling/published/classifiers/fuzzy_integral.h"

#include <opencv2/core.hpp>

#include <algorithm>
#include <array>
#include <set>

namespace pickglass::pilling {
namespace {

constexpr std::array fusedKinds{ClassifierKind::LinearSvm, ClassifierKind::Network, ClassifierKind::Knn,
                                ClassifierKind::EnhancedKnn};

Supports supportsOf(const Classifier& classifier, ClassifierKind kind, const cv::Mat1f& row) {
    const int classCount = classifier.labels.rows;
    switch (kind) {
    case ClassifierKind::Network:
        return classifier.perceptron.supports(row);
    case ClassifierKind::Knn:
        return classifier.neighbours.byVote(row, classCount);
    case ClassifierKind::EnhancedKnn:
        return classifier.neighbours.byCentroidShift(row, classCount);
    default:
        return classifier.svm.supports(row, classCount);
    }
}

Supports fusedSupports(const Classifier& classifier, const cv::Mat1f& row) {
    std::array<Supports, fusedKinds.size()> opinions;
    std::ranges::transform(fusedKinds, opinions.begin(),
                           [&](ClassifierKind kind) { return supportsOf(classifier, kind, row); });
    Supports fused;
    for (int kind = 0; kind < classifier.labels.rows; ++kind) {
        std::array<float, fusedKinds.size()> said{};
        std::ranges::transform(opinions, said.begin(), [&](const Supports& supports) { return supports[kind]; });
        const float tieBreak = 1e-4F * said.front();
        fused.push_back(static_cast<float>(fuzzyIntegral(said, {classifier.densities[0], said.size()})) + tieBreak);
    }
    return fused;
}

int strongest(const Supports& supports) {
    return static_cast<int>(std::ranges::max_element(supports) - supports.begin());
}

void fitMembers(Classifier& classifier, const cv::Mat1f& rows, const std::vector<int>& classes,
                const ClassifierOptions& options, const Progress& progress) {
    TrainingSet set{rows, {}, classes, classifier.labels.rows};
    if (options.usesSvm() || options.usesNetwork()) {
        set.gram = gramMatrix(rows, progress.part(0.3));
    }
    if (options.usesSvm()) {
        const Kernel kernel =
            options.kind == ClassifierKind::Fusion ? Kernel::Linear : static_cast<Kernel>(options.kind);
        classifier.svm = Svm::fit(set, kernel, options.cost, progress.part(0.1));
    }
    if (options.usesNetwork()) {
        classifier.perceptron = Perceptron::fit(set, options.seed, progress.part(0.6));
    }
    if (options.usesNeighbours()) {
        classifier.neighbours = {rows, cv::Mat1i(classes, true), options.neighbours};
    }
}

/// Each member is trusted by its accuracy on every fourth row of each class, when trained on the rest.
cv::Mat1f densitiesFor(Classifier trial, const cv::Mat1f& rows, const std::vector<int>& classes,
                       const ClassifierOptions& options, const Progress& progress) {
    cv::Mat1f kept;
    std::vector<int> keptClasses;
    std::vector<int> heldOut;
    std::vector<int> seen(trial.labels.rows);
    for (int row = 0; row < rows.rows; ++row) {
        if (++seen[classes[row]] % 4 == 0) {
            heldOut.push_back(row);
        } else {
            kept.push_back(rows.row(row));
            keptClasses.push_back(classes[row]);
        }
    }
    fitMembers(trial, kept, keptClasses, options, progress);
    cv::Mat1f densities(1, fusedKinds.size());
    std::ranges::transform(fusedKinds, densities.begin(), [&](ClassifierKind kind) {
        const auto right = std::ranges::count_if(
            heldOut, [&](int row) { return strongest(supportsOf(trial, kind, rows.row(row))) == classes[row]; });
        constexpr float ofFlawlessMember = 0.4F; // Under a half, so that no member outweighs two others.
        return ofFlawlessMember * static_cast<float>(right + 1) / static_cast<float>(heldOut.size() + 2);
    });
    return densities;
}

} // namespace

Classifier Classifier::fit(cv::Mat1f rows, const std::vector<int>& labels, const ClassifierOptions& options,
                           const Progress& progress) {
    const std::set<int> distinct(labels.begin(), labels.end());
    Classifier classifier{options.kind, cv::Mat1i(std::vector(distinct.begin(), distinct.end()), true),
                          FeatureSpace::of(rows)};
    classifier.space.apply(rows);
    std::vector<int> classes;
    for (int row = 0; row < rows.rows; ++row) {
        classes.push_back(static_cast<int>(std::distance(distinct.begin(), distinct.find(labels[row]))));
        classifier.reach = std::max(classifier.reach, cv::norm(rows.row(row)));
    }
    const bool isFused = options.kind == ClassifierKind::Fusion;
    if (isFused) {
        classifier.densities = densitiesFor(classifier, rows, classes, options, progress.part(0.4));
    }
    fitMembers(classifier, rows, classes, options, progress.part(isFused ? 0.6 : 1));
    return classifier;
}

Classifier::Answer Classifier::classify(const cv::Mat1f& features) const {
    cv::Mat1f row = features.clone();
    space.apply(row);
    const Supports supports = kind == ClassifierKind::Fusion ? fusedSupports(*this, row) : supportsOf(*this, kind, row);
    return {labels(strongest(supports)), cv::norm(row) > 1.3 * reach};
}

} // namespace pickglass::pilling
