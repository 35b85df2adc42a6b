#include "engine/motifs/automatic/layers.h"

#include "engine/core/mixing_kernels.h"
#include "engine/core/parallel.h"
#include "engine/core/resampling.h"
#include "engine/core/statistics.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::motifs {
namespace {

constexpr double cellsPerSigma = 2;

cv::Mat1f gaussian(const cv::Mat1f& plane, double sigma) {
    cv::Mat1f smooth;
    cv::GaussianBlur(plane, smooth, {}, sigma);
    return smooth;
}

} // namespace

Layers eachOf(const Layers& layers, const Progress& progress,
              const std::function<cv::Mat1f(const cv::Mat1f&)>& change) {
    Layers changed(layers.size());
    parallelFor(static_cast<int>(layers.size()), progress.part(0),
                [&](int index) { changed[index] = change(layers[index]); });
    return changed;
}

Layers blurredLayers(const Layers& layers, double sigma, const Progress& progress) {
    return eachOf(layers, progress, [&](const cv::Mat1f& layer) { return blurred(layer, sigma, progress.part(0)); });
}

Layers mixed(const Layers& layers, const cv::Mat1f& weights, const Progress& progress) {
    const cv::Size size = layers.front().size();
    Layers result(weights.rows);
    std::ranges::generate(result, [&] { return cv::Mat1f(size); });
    parallelFor(size.height, progress.part(0), [&](int y) {
        std::vector<const float*> rows;
        std::ranges::transform(layers, std::back_inserter(rows), [y](const cv::Mat1f& layer) { return layer[y]; });
        for (int to = 0; to < weights.rows; ++to) {
            mixRows(rows, weights[to], {result[to][y], static_cast<size_t>(size.width)});
        }
    });
    return result;
}

cv::Mat1f lengthOf(const Layers& layers) {
    cv::Mat1f length = cv::Mat1f::zeros(layers.front().size());
    for (const cv::Mat1f& layer : layers) {
        cv::accumulateSquare(layer, length);
    }
    cv::sqrt(length, length);
    return length;
}

cv::Mat1f samplesOf(const Layers& layers, const cv::Mat1b& mask) {
    constexpr int wanted = 6000;
    const int step = 1 + cv::countNonZero(mask) / wanted;
    std::vector<float> values;
    for (int index = 0, untilNext = 1; index < mask.size().area(); ++index) {
        if (mask[0][index] != 0 && --untilNext == 0) {
            untilNext = step;
            std::ranges::transform(layers, std::back_inserter(values),
                                   [index](const cv::Mat1f& layer) { return layer[0][index]; });
        }
    }
    return values.empty() ? cv::Mat1f()
                          : cv::Mat1f(static_cast<int>(values.size() / layers.size()), static_cast<int>(layers.size()),
                                      values.data())
                                .clone();
}

float medianOf(const cv::Mat1f& plane, const cv::Mat1b& mask) {
    cv::Mat1f samples = samplesOf({plane}, mask);
    return median({samples.ptr<float>(), samples.total()});
}

Spread spreadOf(const cv::Mat1f& samples) {
    Spread spread;
    cv::calcCovarMatrix(samples, spread.covariance, spread.mean, cv::COVAR_NORMAL | cv::COVAR_ROWS | cv::COVAR_SCALE,
                        CV_64F);
    return spread;
}

LocalLevel::LocalLevel(const cv::Mat1b& known, double sigma)
    : cells_(cvCeil(known.cols * cellsPerSigma / sigma), cvCeil(known.rows * cellsPerSigma / sigma)) {
    known.convertTo(weight_, CV_32F, 1.0 / 255);
    const cv::Mat1f share = shrunk(weight_);
    near_ = gaussian(share, cellsPerSigma);
    far_ = gaussian(share, 4 * cellsPerSigma);
    total_ = cv::sum(share)[0] + 1e-9;
}

cv::Mat1f LocalLevel::shrunk(const cv::Mat1f& plane) const {
    return resampled(plane, cells_);
}

cv::Mat1f LocalLevel::of(const cv::Mat1f& plane) const {
    constexpr double trustInFar = 0.1;
    constexpr double trustInMean = 0.01;
    const cv::Mat1f sums = shrunk(cv::Mat1f(plane.mul(weight_)));
    const cv::Mat far =
        (gaussian(sums, 4 * cellsPerSigma) + trustInMean * cv::sum(sums)[0] / total_) / (far_ + trustInMean);
    return resampled(cv::Mat1f((gaussian(sums, cellsPerSigma) + trustInFar * far) / (near_ + trustInFar)),
                     plane.size());
}

cv::Mat1b grownBy(const cv::Mat1b& mask, int radius) {
    cv::Mat1b grown;
    cv::dilate(mask, grown, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * radius + 1, 2 * radius + 1}));
    return grown;
}

cv::Mat1b withoutSpecks(const cv::Mat1b& mask, int smallestArea) {
    cv::Mat1i labels;
    std::vector<int> areas(cv::connectedComponents(mask, labels));
    std::for_each(labels[0], labels[0] + labels.total(), [&](int label) { ++areas[label]; });
    cv::Mat1b kept(mask.size());
    std::transform(labels[0], labels[0] + labels.total(), kept[0],
                   [&](int label) { return label > 0 && areas[label] >= smallestArea ? 255 : 0; });
    return kept;
}

} // namespace pickglass::motifs
