#include "engine/pilling/training/measure_grader.h"

#include "engine/core/parallel.h"
#include "engine/core/resampling.h"
#include "engine/grades/grade.h"
#include "engine/pilling/pills/built_in_grade.h"
#include "engine/pilling/training/splits.h"

#include <opencv2/imgproc.hpp>

#include <numeric>

namespace pickglass::pilling {
namespace {

/// How strongly a correction may lean on each source.
struct Blend {
    double figures = 0;
    double texture = 0;
};

/// Simplest first.
constexpr std::array<Blend, 6> blends{{{0, 0}, {0.2, 0}, {5, 0}, {0.2, 0.5}, {5, 0.5}, {5, 5}}};

cv::Mat1f textureOf(const MeasureGrader& grader, const Measures& measures) {
    std::vector<cv::Mat> parts;
    for (size_t scale = 0; scale < measures.patches.size(); ++scale) {
        const cv::Mat& patch = measures.patches[scale];
        parts.push_back(grader.networks[scale].features(patch, blocksOf(patch.size(), 1)));
    }
    cv::Mat1f row;
    cv::hconcat(parts, row);
    return row;
}

/// Ridge regression in the form that needs only products of rows.
struct Regression {
    cv::Mat1f figureGram;
    cv::Mat1f textureGram;
    std::vector<double> residuals;

    [[nodiscard]] double likeness(Blend blend, int one, int other) const {
        return blend.figures * figureGram(one, other) + blend.texture * textureGram(one, other);
    }

    /// A weight for each of `rows`.
    [[nodiscard]] cv::Mat1d solve(Blend blend, const std::vector<int>& rows) const {
        const auto count = static_cast<int>(rows.size());
        cv::Mat1d system = cv::Mat1d::eye(count, count);
        cv::Mat1d weights(count, 1);
        for (int one = 0; one < count; ++one) {
            weights(one) = residuals[rows[one]];
            for (int other = 0; other < count; ++other) {
                system(one, other) += likeness(blend, rows[one], rows[other]);
            }
        }
        cv::Cholesky(system[0], system.step, count, weights[0], weights.step, 1);
        return weights;
    }

    [[nodiscard]] double heldOutError(Blend blend, const Split& split) const {
        const cv::Mat1d weights = solve(blend, split.training);
        double error = 0;
        for (const int row : split.heldOut) {
            double correction = 0;
            for (int index = 0; index < weights.rows; ++index) {
                correction += weights(index) * likeness(blend, row, split.training[index]);
            }
            error += std::abs(residuals[row] - correction);
        }
        return error;
    }
};

Blend bestBlend(const Regression& regression, const std::vector<Split>& splits, const Progress& progress) {
    if (splits.empty()) { // With one group nothing can be checked, so only the mildest correction is made.
        return blends[1];
    }
    cv::Mat1d errors(blends.size(), static_cast<int>(splits.size()));
    parallelFor(static_cast<int>(errors.total()), progress, [&](int index) {
        errors(index) = regression.heldOutError(blends[index / errors.cols], splits[index % errors.cols]);
    });
    int best = 0;
    for (int blend = 1; blend < errors.rows; ++blend) {
        constexpr double worthwhile = 0.95;
        best = cv::sum(errors.row(blend))[0] < worthwhile * cv::sum(errors.row(best))[0] ? blend : best;
    }
    return blends[best];
}

} // namespace

Measures Measures::of(const PillField& field, const Relief& relief) {
    Measures measures{builtInGrade(field)};
    measures.figures = cv::Mat1f(cv::Mat(cv::Mat1d(
        {1, 8},
        {1.0, (measures.builtIn.score - 3) / 1.5, std::log((field.unevenness() + 0.005) / 0.03) / 0.5,
         std::log((field.coveredShare() + 0.003) / 0.02) / 1.2, std::log(field.perSquareCm() / 0.5 + 0.2) / 1.2,
         std::log((field.meanContrast() + 0.05) / 0.18) / 0.7, std::log((field.medianDiameterMm() + 1) / 3) / 0.7,
         std::log((field.clothContrast + 0.02) / 0.14) / 0.7})));
    // The middle of the rubbed area: a square that fits within a circle.
    const cv::Rect box = cv::boundingRect(relief.rubbed);
    const cv::Size size(std::min(box.width * 7 / 10, Relief::pixels(64)),
                        std::min(box.height * 7 / 10, Relief::pixels(64)));
    const cv::Mat1f middle = relief.heights(cv::Rect(box.tl() + cv::Point(box.size() - size) / 2, size));
    for (size_t scale = 0; scale < networkScales.size(); ++scale) {
        const double zoom = networkScales[scale] / Relief::scale.pixelsPerMm;
        measures.patches[scale] = resampled(middle, {cvCeil(size.width * zoom), cvCeil(size.height * zoom)});
    }
    return measures;
}

MeasureGrader MeasureGrader::train(const std::vector<Measures>& photographs, const std::vector<double>& grades,
                                   const QStringList& groups, const Progress& progress) {
    const auto count = static_cast<int>(photographs.size());
    MeasureGrader grader;
    for (size_t scale = 0; scale < grader.networks.size(); ++scale) {
        std::vector<cv::Mat> patches;
        std::ranges::transform(photographs, std::back_inserter(patches),
                               [&](const Measures& one) { return one.patches[scale]; });
        grader.networks[scale] = PcaNetwork::learn(patches, 5, progress.part(0.15));
    }
    cv::Mat1f figures(count, photographs.front().figures.cols);
    cv::Mat1f textures(count, static_cast<int>(grader.networks.size()) * PcaNetwork::featuresPerBlock);
    std::vector<double> residuals(count);
    parallelFor(count, progress.part(0.3), [&](int index) {
        photographs[index].figures.copyTo(figures.row(index));
        textureOf(grader, photographs[index]).copyTo(textures.row(index));
        residuals[index] = grades[index] - photographs[index].builtIn.score;
    });
    cv::reduce(figures, grader.lowestFigures, 0, cv::REDUCE_MIN);
    cv::reduce(figures, grader.highestFigures, 0, cv::REDUCE_MAX);
    grader.textureSpace = FeatureSpace::of(textures);
    grader.textureSpace.apply(textures);

    const Regression regression{gramMatrix(figures, progress.part(0)), gramMatrix(textures, progress.part(0.1)),
                                residuals};
    const Blend blend = bestBlend(regression, splitsByGroup(groups), progress.part(0.3));
    std::vector<int> all(count);
    std::iota(all.begin(), all.end(), 0);
    const cv::Mat1f weights(cv::Mat(regression.solve(blend, all).t()));
    grader.figureWeights = blend.figures * combineRows(weights, figures);
    if (blend.texture > 0) {
        grader.textureWeights = blend.texture * combineRows(weights, textures);
    }
    return grader;
}

Estimate MeasureGrader::grade(const Measures& measures) const {
    // A straight line is not followed beyond the photographs that it was drawn through.
    const cv::Mat1f known(
        cv::max(cv::Mat(cv::min(cv::Mat(measures.figures), cv::Mat(highestFigures))), cv::Mat(lowestFigures)));
    double score = measures.builtIn.score + figureWeights.dot(known);
    if (!textureWeights.empty()) {
        cv::Mat1f texture = textureOf(*this, measures);
        textureSpace.apply(texture);
        score += textureWeights.dot(texture);
    }
    Estimate estimate{std::clamp(score, grades::worst, grades::best), 0, measures.builtIn.doubts};
    std::erase(estimate.doubts, Doubt::Unfamiliar); // The lab's own cloth says what is familiar.
    if (cv::norm(measures.figures, known, cv::NORM_INF) > 0.7) {
        estimate.doubts.push_back(Doubt::Unfamiliar);
    }
    return estimate;
}

} // namespace pickglass::pilling
